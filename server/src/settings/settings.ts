import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings/default-settings';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';

const selectSettings = prepared((db) => db.selectFrom('settings').selectAll().orderBy('name'));

export async function chosenSettings(db: Database): Promise<Partial<Settings>> {
  const rows = await selectSettings(db, {});
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
}

export async function readSettings(db: Database): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await chosenSettings(db)) };
}

export async function storeSettings(db: Database, changes: Partial<Settings>): Promise<void> {
  for (const [name, setting] of Object.entries(changes)) {
    const value = JSON.stringify(setting);
    await db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}
