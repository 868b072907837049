import { createHash } from 'node:crypto';
import { line, required } from '@motorcycle-parts/shared/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { z } from 'zod';
import { conflict } from './refusal.ts';

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': required(line(LIMITS.idempotencyKey)).optional(),
});

/** The two columns by which a repeated request is known. Both are null without a key. */
export interface Attempt {
  idempotency_key: string | null;
  request_hash: string | null;
}

export function attemptOf(request: { headers: z.output<typeof idempotencyHeaders>; body: unknown }): Attempt {
  const key = request.headers['idempotency-key'] ?? null;
  return {
    idempotency_key: key,
    request_hash: key && createHash('sha256').update(JSON.stringify(request.body)).digest('base64url'),
  };
}

export function requireSameRequest<Row extends Attempt>(earlier: Row, attempt: Attempt): Row {
  if (earlier.request_hash === attempt.request_hash) return earlier;
  throw conflict('key_reused', 'That Idempotency-Key was already used for a different request.');
}
