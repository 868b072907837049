import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { saleOf } from '../prices/sales.ts';
import type { PriceFields } from '../prices/store-prices.ts';
import { liveParts } from './find-parts.ts';
import { readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';

export interface PartFields extends PriceFields {
  name: string;
  description: string;
  /** The first of `images`. */
  img: string;
  images: PartImage[];
  barcode: string;
  /** Grams. */
  weight: number | null;
  taxClass: string;
  shippingClass: string;
  sku: string;
  brand: string;
  /** The last name of `categoryPath`. */
  category: string;
  categoryPath: string[];
  /** Minor units, as all prices are. Customers never see it. */
  cost: number | null;
  backorder: boolean;
  leadDays: number | null;
  bin: string;
  reorderAt: number | null;
  reorderTo: number | null;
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
  return {
    name: row.name,
    description: row.description,
    img: row.img,
    images: JSON.parse(row.images),
    barcode: row.barcode,
    weight: row.weight,
    taxClass: row.tax_class,
    shippingClass: row.shipping_class,
    sku: row.sku,
    brand: row.brand,
    category: row.category,
    categoryPath: JSON.parse(row.category_path),
    price: row.price,
    sale: saleOf(row),
    breaks: JSON.parse(row.breaks),
    cost: row.cost,
    backorder: Boolean(row.backorder),
    leadDays: row.lead_days,
    bin: row.bin,
    reorderAt: row.reorder_at,
    reorderTo: row.reorder_to,
    minqty: row.minqty,
    hidden: Boolean(row.hidden),
    universal: Boolean(row.universal),
    family: row.family,
    optionLabel: row.option_label,
    supersededBy: row.superseded_by,
  };
}

/**
 * Reads parts with every field that `writeParts` accepts, in id order. Deleted parts are left out.
 * Only the parts in `listed` get their numbers and fitment, which can be many times the rest.
 */
export async function readParts(db: Database, ids: number[], listed: number[] = ids): Promise<StoredPart[]> {
  const rows = await liveParts(db)
    .where(isAmong(db, 'id', ids))
    .orderBy('id')
    .execute();
  const numbers = await readNumbers(db, listed);
  const fitment = await readFitment(db, listed);
  return rows.map((row) =>
    Object.assign(fieldsOf(row), {
      id: row.id,
      slug: row.slug,
      currency: row.currency,
      onHand: row.on_hand,
      reserved: row.reserved,
      numbers: numbers.get(row.id) ?? [],
      fitment: fitment.get(row.id) ?? [],
    }),
  );
}
