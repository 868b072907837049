import { sql } from 'kysely';
import { openShop } from '../../server/src/open-shop.ts';
import { insertRows, isSqlite, updateRows } from '../../server/src/platform/database/bulk.ts';
import type { Database } from '../../server/src/platform/database/tables.ts';
import { readConfig } from '../../server/src/read-config.ts';
import type { callerOf } from '../../server/test/support/command.ts';
import { addParts, addSuppliers, chooseSettings } from './history/opening.ts';
import { Shelves } from './history/shelves.ts';
import { Timeline } from './history/timeline.ts';
import { planTrade, type Size } from './history/trade.ts';

// A shop that has traded for five years. All of its data is made up, and is the same on every run but for the dates,
// which end yesterday.

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

const FULL: Size = { parts: 20_000, orders: 200_000, customers: 50_000, reviews: 20_000 };

function sizeAt(scale: number): Size {
  const [parts, orders, customers, reviews] = Object.values(FULL).map((count) => Math.ceil(count * scale));
  return { parts: Math.max(parts ?? 0, 20), orders, customers, reviews } as Size;
}

/** The database must have no parts, and its first user must be an admin. */
export async function fillOldShop(db: Database, scale: number): Promise<void> {
  const size = sizeAt(scale);
  const time = new Timeline(new Date(new Date().toISOString().slice(0, 10)));
  for (const _user of await db.selectFrom('users').select('id').execute()) time.takeId('users');
  const settings = await chooseSettings(db, time.now());
  const parts = await addParts(db, size.parts, time.now());
  await addSuppliers(db, parts, time.now());

  const counters = { invoice: 0, credit_note: 0 };
  planTrade({ time, settings, counters, shelves: new Shelves(time, parts) }, size);
  await time.play(db);
  const stock = parts.map(({ id, on_hand, reserved }) => ({ id, on_hand, reserved }));
  await updateRows(db, 'parts', stock);
  const lastNumbers = Object.entries(counters).map(([kind, last]) => ({ kind, last }));
  await insertRows(db, 'invoice_counters', lastNumbers);
}

/** Makes the shop where these settings say. A scale of 1 is the full size. */
export async function generateOldShop(env: Record<string, string>, scale: number): Promise<void> {
  const owner = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password };
  const { db } = await openShop(readConfig({ ...env, ...owner, SAMPLE_DATA: 'false' }));
  try {
    if (isSqlite(db)) await sql`pragma cache_size = -500000`.execute(db);
    await fillOldShop(db, scale);
    // In five years PostgreSQL would have done this by itself.
    if (!isSqlite(db)) await sql`vacuum analyze`.execute(db);
  } finally {
    await db.destroy();
  }
}

/** Gives the admin's token. */
export async function signInAsOwner(call: ReturnType<typeof callerOf>): Promise<string> {
  const { idToken } = (await call('POST', '/auth/login', { body: OWNER })).body;
  return (await call('PUT', `/user/${OWNER.email}`, { token: idToken })).body.token;
}
