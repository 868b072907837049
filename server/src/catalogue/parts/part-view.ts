import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  canOrder,
  type SellableRange,
  sellableRange,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { addsTax, percentAt } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { fitsOfRows } from '../fitment/fits.ts';
import { tradePriceOf } from '../prices/price-list.ts';
import { priceView } from '../prices/price-view.ts';
import { availableOf } from '../stock/stock.ts';
import type { PartRow, PricedPart } from './part-tables.ts';
import type { SaleTerms } from './sale-terms.ts';

export function sellableOf(row: PartRow, terms: SaleTerms): SellableRange {
  const range = sellableRange({ minqty: row.minqty, maxqty: availableOf(row) }, terms.quantityLimits);
  return row.backorder ? { ...range, max: LIMITS.quantity } : range;
}

/** About how many days a customer waits for units that are not on the shelf. */
export function leadDaysOf(
  row: Pick<PartRow, 'lead_days' | 'supply_days'>,
  { leadDays }: Pick<SaleTerms, 'leadDays'>,
): number {
  return row.lead_days ?? row.supply_days ?? leadDays;
}

export function backorderOf(row: PartRow, terms: SaleTerms): Pick<Part, 'backorder' | 'leadDays'> {
  return row.backorder ? { backorder: true, leadDays: leadDaysOf(row, terms) } : {};
}

export function isForSale(row: PartRow): boolean {
  return !row.deleted_at && !row.hidden;
}

function includedTaxOf(row: PartRow, { netOf, pricesIncludeTax, taxRates }: SaleTerms): number | undefined {
  return netOf && pricesIncludeTax ? percentAt(taxRates, netOf, row.tax_class) : undefined;
}

export function partView(row: PricedPart, terms: SaleTerms, seesStock: boolean, time = now()): Part {
  const { price, yourPrice, wasPrice, breaks, isTradePrice } = priceView(
    row,
    row.currency,
    time,
    tradePriceOf(terms.priceList, row),
  );
  const sellable = sellableOf(row, terms);
  return {
    _id: String(row.id),
    slug: row.slug,
    name: row.name,
    img: row.img,
    description: row.description,
    minqty: row.minqty,
    maxqty: availableOf(row),
    price,
    yourPrice,
    isTradePrice,
    wasPrice,
    breaks,
    currency: row.currency,
    ...(addsTax(terms) && { plusTax: true }),
    includedTax: includedTaxOf(row, terms),
    sellable,
    inStock: canOrder(sellable) && availableOf(row) >= sellable.min,
    ...backorderOf(row, terms),
    sku: row.sku,
    brand: row.brand,
    category: row.category,
    hidden: Boolean(row.hidden),
    sample: Boolean(row.sample),
    ...(seesStock && { onHand: row.on_hand, reserved: row.reserved }),
  };
}

export interface Audience {
  terms: SaleTerms;
  /** Whether the caller sees hidden parts and the shelf's counts, as the whole team does. */
  seesStock: boolean;
  bike: Bike | null | undefined;
}

export async function partViews(
  db: Database,
  rows: PricedPart[],
  { terms, seesStock, bike }: Audience,
): Promise<Part[]> {
  const fits = bike && (await fitsOfRows(db, rows, bike));
  const time = now();
  return rows.map((row) => {
    const part = partView(row, terms, seesStock, time);
    if (fits) part.fit = fits.get(row.id);
    return part;
  });
}
