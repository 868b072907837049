import type { NewRefund } from './refund-schemas.ts';

/** A request that names nothing refunds all that is left. */
export function isEverything({ lines, delivery, amount }: NewRefund): boolean {
  return !lines && delivery === undefined && amount === undefined;
}
