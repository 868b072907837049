import { ApiError, api } from '@motorcycle-parts/shared/api/client';
import { randomId } from '@motorcycle-parts/shared/api/random-id';
import { useState } from 'react';

type Send = <Answer>(path: string, body: object) => Promise<Answer>;

/**
 * Posts under one Idempotency-Key for as long as the form is open. After a lost answer, sending it again
 * cannot act twice, even if it was edited meanwhile: that is refused with `alreadyDone`.
 */
export function useSendOnce(alreadyDone: string): Send {
  const [key] = useState(randomId);
  return async (path, body) => {
    try {
      return await api(path, { method: 'POST', body, headers: { 'Idempotency-Key': key } });
    } catch (error) {
      throw error instanceof ApiError && error.code === 'key_reused' ? new Error(alreadyDone) : error;
    }
  };
}
