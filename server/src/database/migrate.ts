import { type Migration, Migrator, sql } from 'kysely';
import { type Engine, type Statements, TYPES } from './column-types.ts';
import { shop } from './migrations/001-shop.ts';
import { catalogue } from './migrations/002-catalogue.ts';
import { imports } from './migrations/003-imports.ts';
import { orders } from './migrations/004-orders.ts';
import { identity } from './migrations/005-identity.ts';
import type { Database } from './tables.ts';

/** Forward only. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Statements> = {
  '001-shop': shop,
  '002-catalogue': catalogue,
  '003-imports': imports,
  '004-orders': orders,
  '005-identity': identity,
};

function migrationOf(statements: Statements, engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(TYPES[engine], engine)) await sql.raw(statement).execute(db);
    },
  };
}

/** Runs in one transaction, under a lock, so that instances can start together. */
export async function migrate(db: Database, engine: Engine): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, each]) => [name, migrationOf(each, engine)]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
