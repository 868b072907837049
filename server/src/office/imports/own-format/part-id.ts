import { hash } from 'node:crypto';
import type { Database } from '../../../platform/database/tables.ts';

// Exports name each part by an id that no spreadsheet takes for a number. It includes a mark of the shop,
// so that one shop's export never updates unrelated parts in another.

export const PART_ID_HEADER = 'Shop ID';

export async function shopMark(db: Database): Promise<string> {
  const created = await db
    .selectFrom('milestones')
    .select('reached_at')
    .where('name', '=', 'created')
    .executeTakeFirstOrThrow();
  return hash('sha256', created.reached_at).slice(0, 8);
}

export function exportedId(mark: string, id: number): string {
  return `p${id}-${mark}`;
}

export function isExportedId(text: string): boolean {
  return /^p\d{1,15}-[\da-f]{8}$/.test(text);
}

/** The part's id, if this shop made the export. */
export function ownId(mark: string, text: string): number | undefined {
  return isExportedId(text) && text.endsWith(mark) ? Number.parseInt(text.slice(1), 10) : undefined;
}
