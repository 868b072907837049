import { type Field, type FieldErrors, type FieldValues, get, type Resolver, set } from 'react-hook-form';
import type { z } from 'zod';

/** What messages call a form's fields, by the last word of their source: `{ img: 'image' }`. */
export type FieldNames = Record<string, string>;

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A schema's message, which is worded for programs, as it reads under an input. */
function messageOf(issue: z.core.$ZodIssue, value: unknown, names: FieldNames = {}): string {
  if (String(value ?? '').trim() === '') return `${names[String(issue.path.at(-1))] ?? 'Value'} is Required`;
  // Commas are refused, because 1,299 is a thousand times more in one country than in the next.
  if (issue.code === 'invalid_type' && issue.expected === 'number') {
    return 'Enter a number in digits, with a point before any decimals';
  }
  return sentence(issue.message.replace(/\w+$/, (word) => names[word] ?? word));
}

/** Makes an input's `validate` of a schema, for a limit that depends on the record, such as what is in stock. */
export function follows(schema: z.ZodType): (value: unknown) => string | undefined {
  return (value) => {
    const issue = schema.safeParse(value).error?.issues[0];
    return issue && messageOf(issue, value);
  };
}

/**
 * Checks a form against the schema of its request, and puts each issue under the input with the same path.
 * An input's own `validate` goes first. That is for what only forms ask, such as the shape of a postcode.
 */
export function schemaResolver(
  schema: z.ZodType,
  toBody: (values: FieldValues) => unknown,
  fieldNames?: FieldNames,
): Resolver {
  return async (values, _context, { names = [], fields }) => {
    const body = toBody(values);
    const issues = schema.safeParse(body).error?.issues ?? [];

    function schemaProblem(name: string, value: unknown): string | undefined {
      const own = issues.find(({ path }) => path.join('.') === name);
      if (own) return messageOf(own, value, fieldNames);
      // A list that is typed as text has no inputs for its items, so the message quotes the item.
      const inner =
        typeof value === 'string' && issues.find(({ path }) => path.join('.').startsWith(`${name}.`));
      return inner ? `“${get(body, inner.path.join('.'))}” ${inner.message}` : undefined;
    }

    const errors: FieldErrors = {};
    for (const name of names) {
      const field: Field['_f'] | undefined = get(fields, name);
      const value = get(values, name);
      if (!field?.mount || value === undefined) continue;
      const verdict = typeof field.validate === 'function' && (await field.validate(value, values));
      const message = typeof verdict === 'string' ? verdict : schemaProblem(name, value);
      if (message) set(errors, name, { type: 'validate', message });
    }
    return Object.keys(errors).length > 0 ? { values: {}, errors } : { values, errors: {} };
  };
}
