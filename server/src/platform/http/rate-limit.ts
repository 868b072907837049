import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { sql } from 'kysely';
import { deleteInTurns } from '../database/delete-in-turns.ts';
import { prepared } from '../database/prepared.ts';
import { fromNow, HOUR, MINUTE, now } from '../database/values.ts';
import { digestOf } from '../digest.ts';
import type { Job } from '../jobs/jobs.ts';
import type { Shop } from '../shop.ts';
import { Refusal } from './refusal.ts';

declare module '../database/tables.ts' {
  interface Tables {
    rate_limits: { key: string; count: number; resets_at: string };
  }
}

export interface RateLimit {
  name: string;
  /** Whose attempts are counted together. */
  of: string;
  attempts: number;
  minutes: number;
}

function keyOf({ name, of }: RateLimit): string {
  return `${name}:${digestOf(of)}`;
}

/** The caller's IP address. An IPv6 subscriber has a whole /64 of addresses, so those count as one. */
export function networkOf(request: FastifyRequest): string {
  if (!ipaddr.isValid(request.ip)) return 'unknown';
  const address = ipaddr.process(request.ip);
  return address.toByteArray().slice(0, 8).join('.');
}

function tooManyUntil(resetsAt: string): Refusal {
  const seconds = Math.max(1, Math.ceil((Date.parse(resetsAt) - Date.now()) / 1000));
  const message = `Too many attempts. Please try again in ${Math.ceil(seconds / 60)} min.`;
  return new Refusal(429, 'too_many_attempts', message, { 'retry-after': String(seconds) });
}

/** Counts an attempt, and refuses one too many. The counts are in the database, so instances share them. */
export async function countAttempt({ db, config }: Shop, ...limits: RateLimit[]): Promise<void> {
  if (!config.rateLimit) return;
  for (const limit of limits) {
    const over = sql`rate_limits.resets_at <= ${now()}`;
    const { count, resets_at } = await db
      .insertInto('rate_limits')
      .values({ key: keyOf(limit), count: 1, resets_at: fromNow(limit.minutes * MINUTE) })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          count: sql`case when ${over} then 1 else rate_limits.count + 1 end`,
          resets_at: sql`case when ${over} then excluded.resets_at else rate_limits.resets_at end`,
        }),
      )
      .returning(['count', 'resets_at'])
      .executeTakeFirstOrThrow();
    if (count > limit.attempts) throw tooManyUntil(resets_at);
  }
}

const selectSpent = prepared((db, { key, attempts, time }: { key: string; attempts: number; time: string }) =>
  db
    .selectFrom('rate_limits')
    .select('resets_at')
    .where('key', '=', key)
    .where('count', '>=', attempts)
    .where('resets_at', '>', time),
);

/** Refuses if `countAttempt` would, but counts nothing. */
export async function requireAttemptLeft({ db, config }: Shop, limit: RateLimit): Promise<void> {
  if (!config.rateLimit) return;
  const [spent] = await selectSpent(db, { key: keyOf(limit), attempts: limit.attempts, time: now() });
  if (spent) throw tooManyUntil(spent.resets_at);
}

/**
 * Takes back an attempt that succeeded. Attempts are counted before they run, so parallel ones cannot pass the
 * limit.
 */
export async function forgiveAttempt({ db, config }: Shop, ...limits: RateLimit[]): Promise<void> {
  if (!config.rateLimit) return;
  for (const limit of limits) {
    await db
      .updateTable('rate_limits')
      .set((row) => ({ count: row('count', '-', 1) }))
      .where('key', '=', keyOf(limit))
      .where('count', '>', 0)
      .execute();
  }
}

async function forgetOldAttempts({ db }: Shop): Promise<void> {
  await deleteInTurns(db, 'rate_limits', 'key', sql`resets_at <= ${now()}`);
}

export const RATE_LIMIT_JOBS: Job[] = [{ every: HOUR, run: forgetOldAttempts }];
