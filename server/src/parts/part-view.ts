import { toMajor } from '@motorcycle-parts/shared/money/money';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { isInStock, type SellableRange, sellableRange } from '@motorcycle-parts/shared/parts/sellable-range';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { availableOf } from '../stock/stock.ts';
import type { PartRow } from './part-tables.ts';

export function sellableOf(row: PartRow, settings: Settings): SellableRange {
  return sellableRange({ minqty: row.minqty, maxqty: availableOf(row) }, settings.quantityLimits);
}

export function isForSale(row: PartRow): boolean {
  return !row.deleted_at && !row.hidden;
}

export function partView(row: PartRow, settings: Settings, forAdmin: boolean): Part {
  const sellable = sellableOf(row, settings);
  return {
    _id: String(row.id),
    slug: row.slug,
    name: row.name,
    img: row.img,
    description: row.description,
    minqty: row.minqty,
    maxqty: availableOf(row),
    price: toMajor(row.price, settings.currency),
    currency: settings.currency,
    sellable,
    inStock: isInStock(sellable),
    sku: row.sku,
    brand: row.brand,
    category: row.category,
    hidden: Boolean(row.hidden),
    sample: Boolean(row.sample),
    ...(forAdmin && { onHand: row.on_hand, reserved: row.reserved }),
  };
}
