import type { Kysely, Transaction as KyselyTransaction } from 'kysely';

/** Each module adds its own tables to this interface, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Tables {}

/** A connection or a transaction. Inside a transaction, using the outer connection hangs SQLite. */
export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
