// Both engines hold the same values: ids and money as 64-bit integers, booleans as 0 or 1, times as
// ISO 8601 text in UTC, and JSON as text.

export type Flag = 0 | 1;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export function now(): string {
  return new Date().toISOString();
}

export function fromNow(milliseconds: number): string {
  return new Date(Date.now() + milliseconds).toISOString();
}

/** The row id in an `_id`. Anything else gives 0, which no row has. */
export function rowId(id: string): number {
  return /^[1-9]\d{0,14}$/.test(id) ? Number(id) : 0;
}

/** Revisions follow the clock, so that a number is not used again after a failover has lost the commit that had it. */
export function revisionAfter(latest: number): number {
  return Math.max(latest + 1, Date.now());
}
