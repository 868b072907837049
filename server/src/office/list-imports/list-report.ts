import {
  isCountedIn,
  type ListedRow,
  type ListReport,
  OUTCOMES,
} from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import type { Site } from '../../site/redirects/live-pages.ts';

/** The filled rows of a file of customers, redirects or tracking numbers, as tidy text. */
export interface ListFile {
  rows: { row: number; cells: string[] }[];
  encoding: ListReport['encoding'];
}

/** What a file would do, or has done. */
export interface Outcome {
  rows: ListedRow[];
  notes: string[];
}

/** Previews a file or, with `apply`, imports it. Doing so again changes nothing. */
export type ImportList = (site: Site, file: ListFile, apply: boolean, actorId?: number) => Promise<Outcome>;

const BATCH = 500;

/** Works through a long file in steps, between which the shop answers its requests. */
export async function inBatches<Item, Result>(
  items: Item[],
  work: (batch: Item[]) => Promise<Result[]>,
  size = BATCH,
): Promise<Result[]> {
  const pause = takingTurns();
  const results: Result[] = [];
  for (let first = 0; first < items.length; first += size) {
    results.push(...(await work(items.slice(first, first + size))));
    await pause();
  }
  return results;
}

/** It keeps the first `shown` rows of each count. */
export function reportOf(
  file: ListFile,
  { rows, notes }: Outcome,
  applied: boolean,
  shown: number,
): ListReport {
  const counts = { create: 0, update: 0, unchanged: 0, refuse: 0, noted: 0 };
  const kept = rows.filter((row) => {
    const places = [...OUTCOMES, 'noted' as const]
      .filter((name) => isCountedIn(name, row))
      .map((name) => ++counts[name]);
    return Math.min(...places) <= shown;
  });
  return { applied, counts, notes, encoding: file.encoding, rows: kept };
}
