import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { readParts, type StoredPart } from '../../../catalogue/parts/read-parts.ts';
import { readSupplies } from '../../../catalogue/supplies/read-supplies.ts';
import { isAmong } from '../../../platform/database/bulk.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { SALE_KEYS, Values } from '../entries/entry.ts';
import { joinList } from '../values/lists.ts';
import { joinOffers, type Offer } from '../values/offers.ts';
import { tidyLine } from '../values/text.ts';
import { exportedId, shopMark } from './part-id.ts';
import { SupplierNames } from './supplier-names.ts';

// How a part is written in the cells of an export, which is also the form in which an import compares it with a row.

export interface PartInCells extends StoredPart {
  supplies: Offer[];
  cells: Required<
    Pick<
      Values,
      | 'categoryPath'
      | 'img'
      | 'images'
      | 'alts'
      | 'supersededBy'
      | 'breaks'
      | 'supplies'
      | (typeof SALE_KEYS)[number]
    >
  >;
}

export function headerOf(field: Field): string {
  return field === 'weight' ? 'Weight (g)' : FIELD_LABELS[field];
}

/** The first picture, the others with spaces between them, and the alt texts of all in the same order. */
export function pictureCells(pictures: PartImage[]): Record<'img' | 'images' | 'alts', string> {
  const [img = '', ...others] = pictures.map(({ url }) => url);
  const alts = pictures.map(({ alt }) => tidyLine(alt));
  const written = alts.slice(0, alts.findLastIndex(Boolean) + 1);
  return { img, images: others.filter(Boolean).join(' '), alts: joinList(written, '|') };
}

export function saleCells(sale: Sale | null): Required<Pick<Values, (typeof SALE_KEYS)[number]>> {
  return { sale: sale?.price ?? null, saleFrom: sale?.from ?? '', saleUntil: sale?.until ?? '' };
}

/** A replacement is named by its SKU, or by its Shop ID if it has none. */
async function replacementNames(db: Database, parts: StoredPart[]): Promise<Map<number | null, string>> {
  const ids = parts.flatMap(({ supersededBy }) => supersededBy ?? []);
  if (ids.length === 0) return new Map();
  const mark = await shopMark(db);
  const rows = await db
    .selectFrom('parts')
    .select(['id', 'sku'])
    .where(isAmong(db, 'id', ids))
    .execute();
  return new Map(rows.map(({ id, sku }) => [id, tidyLine(sku) || exportedId(mark, id)]));
}

/** The parts by their ids, in that order. Deleted parts are left out. Only those in `listed` have their lists. */
export async function readPartsInCells(
  db: Database,
  ids: number[],
  listed: number[],
): Promise<Map<number, PartInCells>> {
  if (ids.length === 0) return new Map();
  const parts = await readParts(db, ids, listed);
  const names = await replacementNames(db, parts);
  const supplied = await readSupplies(db, ids);
  const suppliers = await SupplierNames.read(db);
  return new Map(
    parts.map((part) => {
      const supplies = (supplied.get(part.id) ?? []).map((supply) => ({
        ...supply,
        supplier: suppliers.nameOf(supply.supplierId),
      }));
      const categoryPath = joinList(part.categoryPath.map(tidyLine), '>');
      const cells = {
        ...pictureCells(part.images),
        categoryPath,
        supersededBy: names.get(part.supersededBy) ?? '',
        ...saleCells(part.sale),
        breaks: JSON.stringify(part.breaks),
        supplies: joinOffers(supplies, part.currency),
      };
      return [part.id, Object.assign(part, { cells, supplies })];
    }),
  );
}
