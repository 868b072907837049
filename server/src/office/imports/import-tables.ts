import type { Import, RowKind } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    imports: {
      id: Generated<number>;
      file_name: string;
      status: Exclude<Import['status'], 'stale'>;
      error: string;
      /** The owner's `Answers`, as JSON. */
      answers: string;
      /** JSON: a `StoredPlan`. Null until the file has been read. */
      plan: string | null;
      /** Rises with each reading, so that an older one that is still running can store nothing. */
      attempt: number;
      /** The batches before this one have been applied. */
      next_batch: number;
      actor_id: number | null;
      created_at: string;
      /**
       * This time is renewed while the file is being read or applied, so an old one shows that the work was cut off.
       */
      touched_at: string;
    };
    /** The planned rows as JSON, a transaction's worth at a time, with how many there are of each kind. */
    import_batches: { import_id: number; number: number; planned: string } & Record<
      `${RowKind}_rows`,
      number
    >;
    /** What other shops call our parts: a handle and options, or an id. */
    import_sources: { source: string; part_id: number };
    /** The owner's answers for files with these columns, as JSON. `tax` has all but the choices of columns. */
    import_columns: { signature: string; choices: string; tax: Generated<string> };
    /** When a file that has not been applied was first previewed. */
    import_previews: { digest: string; previewed_at: string };
  }
}

export type ImportRecord = Selectable<Tables['imports']>;
