import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { liveParts } from './find-parts.ts';
import { readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';

export interface PartFields {
  name: string;
  description: string;
  img: string;
  sku: string;
  brand: string;
  category: string;
  /** Minor units of the shop's currency. */
  price: number;
  minqty: number;
  hidden: boolean;
  universal: boolean;
  /** Parts with the same family name, in any case, are each other's sizes and colours. */
  family: string;
  optionLabel: string;
  supersededBy: number | null;
}

export interface PartLists {
  numbers: string[];
  fitment: Fitment[];
}

export interface StoredPart extends PartFields, PartLists {
  id: number;
  slug: string;
  currency: string;
  onHand: number;
  reserved: number;
}

export function fieldsOf(row: PartRow): PartFields {
  const { name, description, img, sku, brand, category, price, minqty, family } = row;
  const flags = { hidden: Boolean(row.hidden), universal: Boolean(row.universal) };
  const links = { family, optionLabel: row.option_label, supersededBy: row.superseded_by };
  return { name, description, img, sku, brand, category, price, minqty, ...flags, ...links };
}

/** Reads parts with every field that `writeParts` accepts, in id order. Deleted parts are left out. */
export async function readParts(db: Database, ids: number[]): Promise<StoredPart[]> {
  const rows = await liveParts(db)
    .where(isAmong(db, 'id', ids))
    .orderBy('id')
    .execute();
  const numbers = await readNumbers(db, ids);
  const fitment = await readFitment(db, ids);
  return rows.map((row) => ({
    ...fieldsOf(row),
    id: row.id,
    slug: row.slug,
    currency: row.currency,
    onHand: row.on_hand,
    reserved: row.reserved,
    numbers: numbers.get(row.id) ?? [],
    fitment: fitment.get(row.id) ?? [],
  }));
}
