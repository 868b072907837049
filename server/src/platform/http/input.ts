import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import type { Api } from './api.ts';
import { invalid } from './refusal.ts';

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a JSON object',
};

/** Words for the problems that a schema has no message of its own for. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is required'
        : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `has an unknown field: ${issue.keys.join(', ').slice(0, 100)}`;
    case 'too_big':
      return issue.origin === 'array' ? `must have at most ${issue.maximum} items` : undefined;
    case 'too_small':
      return issue.origin === 'array' ? `must have ${issue.minimum} or more items` : undefined;
    default:
      return 'is not valid';
  }
}

/** Refuses with the first problem, naming its field. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data) => {
    const result = schema.safeParse(data, { error: plainMessage });
    if (result.success) return { value: result.data };
    const [issue] = result.error.issues;
    return { error: invalid(`${issue?.path.join('.') || `The ${httpPart}`} ${issue?.message}.`) };
  };

/** Clients often label a call without a body as JSON, which Fastify's own parser refuses. */
export function acceptJson(api: Api): void {
  const parse = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else parse(request, body, done);
  });
}
