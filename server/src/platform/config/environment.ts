import { z } from 'zod';
import { OperatorError } from './operator-error.ts';

export type Environment = Record<string, string | undefined>;

export function onOff(): z.ZodType<boolean> {
  return z.stringbool({ error: 'must be true or false (or on or off)' });
}

/** Checks settings against a schema. An empty one counts as unset. Values are never echoed: some are secrets. */
export function readEnvironment<Schema extends z.ZodType>(
  schema: Schema,
  env: Environment,
): z.output<Schema> {
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  const lines = result.error.issues.map(({ path, message }) => `The setting ${String(path[0])} ${message}.`);
  throw new OperatorError([...new Set(lines)].join('\n'));
}

export function isThisMachine(hostname: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname.toLowerCase());
}

function isSafeForSecrets(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isThisMachine(url.hostname));
}

/** Where an outside service is reached. Secrets go there, so plain HTTP is for this machine only. */
export function serviceAddress(): z.ZodString {
  return z
    .string()
    .refine(isSafeForSecrets, 'must be an https:// address, or an http:// one on this machine');
}
