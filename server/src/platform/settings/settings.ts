import type { SettingsGroup, ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { initialValues } from '@motorcycle-parts/shared/platform/settings/setting';
import { prepared } from '../database/prepared.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';

declare module '../database/tables.ts' {
  interface Tables {
    /** One row for each setting that the owner has saved. The value is JSON. */
    settings: { name: string; value: string };
  }
}

const selectSettings = prepared((db) => db.selectFrom('settings').selectAll().orderBy('name'));

type Saved = Tables['settings'][];

const lastRead = new WeakMap<Database, Saved>();

function chosenAmong<Group extends SettingsGroup>(saved: Saved, group: Group): Partial<ValuesOf<Group>> {
  const rows = saved.filter(({ name }) => Object.hasOwn(group, name));
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) as Partial<
    ValuesOf<Group>
  >;
}

/** Those of the group's settings that the owner has saved. */
export async function chosenSettings<Group extends SettingsGroup>(
  db: Database,
  group: Group,
): Promise<Partial<ValuesOf<Group>>> {
  const saved = await selectSettings(db, {});
  if (db.isTransaction) lastRead.set(db, saved);
  return chosenAmong(saved, group);
}

export async function readShopSettings<Group extends SettingsGroup>(
  db: Database,
  group: Group,
): Promise<ValuesOf<Group>> {
  return { ...initialValues(group), ...(await chosenSettings(db, group)) };
}

/**
 * The settings as this transaction last read them, for the words of its mail and invoices. Whatever must agree with
 * a locked row, such as a price's currency, needs `readShopSettings` after the lock.
 */
export async function transactionSettings<Group extends SettingsGroup>(
  trx: Transaction,
  group: Group,
): Promise<ValuesOf<Group>> {
  const saved = lastRead.get(trx);
  return saved ? { ...initialValues(group), ...chosenAmong(saved, group) } : readShopSettings(trx, group);
}

export async function storeSettings(db: Database, changes: Record<string, unknown>): Promise<void> {
  lastRead.delete(db);
  for (const [name, setting] of Object.entries(changes)) {
    const value = JSON.stringify(setting);
    await db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

/** Puts these settings back to what a new shop has. */
export async function forgetSettings(db: Database, names: string[]): Promise<void> {
  lastRead.delete(db);
  await db.deleteFrom('settings').where('name', 'in', names).execute();
}
