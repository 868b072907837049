import { hash } from 'node:crypto';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';

// A file is read again after each answer, and on the command line again to apply it. Its stock counts are still
// as old as its first preview, so that time is kept until the file is applied or discarded.

export function digestOf(bytes: Buffer): string {
  return hash('sha256', bytes);
}

export async function firstPreviewed(db: Database, digest: string): Promise<string> {
  const { previewed_at } = await db
    .insertInto('import_previews')
    .values({ digest, previewed_at: now() })
    .onConflict((taken) => taken.column('digest').doUpdateSet({ digest }))
    .returning('previewed_at')
    .executeTakeFirstOrThrow();
  return previewed_at;
}

export async function forgetPreview(db: Database, digest = ''): Promise<void> {
  await db.deleteFrom('import_previews').where('digest', '=', digest).execute();
}

export async function forgetPreviewsBefore(db: Database, time: string): Promise<void> {
  await db.deleteFrom('import_previews').where('previewed_at', '<', time).execute();
}
