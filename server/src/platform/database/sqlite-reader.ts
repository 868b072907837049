import { statSync } from 'node:fs';
import { type DatabaseConnection, sql } from 'kysely';
import type { Source } from './reader.ts';
import { ReaderThread } from './reader-threads.ts';
import { LOG_BYTES } from './sqlite.ts';

const LOOK_MILLISECONDS = 5000;

export function sqliteSource(file: string): Source {
  let looked = performance.now();
  return {
    begin: 'begin',
    async borrow() {
      const thread = ReaderThread.take();
      const connection: DatabaseConnection = {
        executeQuery: async ({ sql, parameters }) => ({
          rows: (await thread.ask({ file, sql, parameters })) as never[],
        }),
        streamQuery() {
          throw new Error('A long read cannot be streamed. Read it in chunks.');
        },
      };
      return { connection, giveBack: async () => thread.giveBack() };
    },
    // SQLite can start its write-ahead log again only after a checkpoint that no reader was in the way of. Reads that
    // overlap without end would let the log fill the disk.
    chore() {
      if (performance.now() - looked < LOOK_MILLISECONDS) return undefined;
      looked = performance.now();
      const bytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
      return bytes > LOG_BYTES ? sql`pragma wal_checkpoint(passive)` : undefined;
    },
    close: () => ReaderThread.close(file),
  };
}
