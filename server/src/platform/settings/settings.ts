import type { SettingsGroup, ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { initialValues } from '@motorcycle-parts/shared/platform/settings/setting';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';

declare module '../database/tables.ts' {
  interface Tables {
    /** One row for each setting that the owner has saved. The value is JSON. */
    settings: { name: string; value: string };
  }
}

const selectSettings = prepared((db) => db.selectFrom('settings').selectAll().orderBy('name'));

/** Those of the group's settings that the owner has saved. */
export async function chosenSettings<Group extends SettingsGroup>(
  db: Database,
  group: Group,
): Promise<Partial<ValuesOf<Group>>> {
  const rows = (await selectSettings(db, {})).filter(({ name }) => Object.hasOwn(group, name));
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) as Partial<
    ValuesOf<Group>
  >;
}

export async function readShopSettings<Group extends SettingsGroup>(
  db: Database,
  group: Group,
): Promise<ValuesOf<Group>> {
  return { ...initialValues(group), ...(await chosenSettings(db, group)) };
}

export async function storeSettings(db: Database, changes: Record<string, unknown>): Promise<void> {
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
  await db.deleteFrom('settings').where('name', 'in', names).execute();
}
