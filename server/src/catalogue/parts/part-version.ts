import type { Transaction } from '../../platform/database/tables.ts';
import { digestOf } from '../../platform/digest.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { readSupplies, type Supply } from '../supplies/read-supplies.ts';
import { readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';
import { fieldsOf, type PartLists } from './read-parts.ts';

/** A digest of all that an edit can overwrite. Unlike the revision, it stays the same when a save changes nothing. */
export function versionOf(row: PartRow, { numbers, fitment }: PartLists, supplies: Supply[]): string {
  const { images, categoryPath, barcode, weight, cost, sale, breaks, taxClass, shippingClass, ...rest } =
    fieldsOf(row);
  const { backorder, leadDays, bin, reorderAt, reorderTo, ...plain } = rest;
  // Each group counts only once it is in use, so that a version which a release without it gave out stays valid.
  const groups = [
    [images[0]?.alt ?? '', images.slice(1), categoryPath.slice(0, -1), barcode, weight, cost],
    [sale, breaks, taxClass, shippingClass],
    [backorder || null, leadDays, bin, reorderAt, reorderTo, supplies],
  ];
  const inUse = groups.filter((group) => group.flat().some((detail) => detail !== '' && detail !== null));
  return digestOf(JSON.stringify([plain, numbers, fitment, ...inUse.flat()]));
}

/** Refuses an edit if the part has changed since the editor read `version`. The caller must hold the part's lock. */
export async function requireVersion(trx: Transaction, row: PartRow, version: string): Promise<void> {
  const numbers = (await readNumbers(trx, [row.id])).get(row.id) ?? [];
  const fitment = (await readFitment(trx, [row.id])).get(row.id) ?? [];
  const supplies = (await readSupplies(trx, [row.id])).get(row.id) ?? [];
  if (versionOf(row, { numbers, fitment }, supplies) === version) return;
  throw conflict('part_changed', `Someone else has changed ${row.name} meanwhile. Nothing was saved.`);
}
