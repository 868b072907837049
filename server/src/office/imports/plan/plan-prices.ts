import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { breaksProblem, saleProblem } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { isInOrder } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { priceAt, termsOf } from '../../../catalogue/prices/sales.ts';
import { type Entry, SALE_KEYS, type Values } from '../entries/entry.ts';
import { type PartInCells, saleCells } from '../own-format/cells.ts';

export interface PriceSetting {
  currency: string;
  timeZone: string;
  /** When the preview is made. */
  time: string;
  /** False where the owner has kept sales from changing. */
  mayEndSales: boolean;
}

export function phaseOf(sale: Sale, { timeZone, time }: PriceSetting): 'planned' | 'running' | 'over' {
  const { sale_starts_at: start, sale_ends_at: end } = termsOf(0, sale, timeZone);
  if (end && end <= time) return 'over';
  return start && start > time ? 'planned' : 'running';
}

export function paidToday(price: number, sale: Sale | null, { timeZone, time }: PriceSetting): number {
  return sale ? priceAt(termsOf(price, sale, timeZone), time) : price;
}

export function isSameSale(one: Sale | null, other: Sale | null): boolean {
  return one?.price === other?.price && one?.from === other?.from && one?.until === other?.until;
}

/** The sale that the row's cells and the part's own make together. */
function mergedSale(values: Values, stored: Sale | null, lead: Entry, setting: PriceSetting): Sale | null {
  const { chosen } = lead.reading;
  // A file without dates speaks of today, and so not of a sale that is planned or over.
  const isApart =
    stored && !chosen.has('saleFrom') && !chosen.has('saleUntil') && phaseOf(stored, setting) !== 'running';
  if (values.sale === null) return isApart ? stored : null;
  const price = values.sale ?? stored?.price;
  if (price === undefined) {
    if (values.saleFrom || values.saleUntil)
      lead.warn(values.saleFrom ? 'saleFrom' : 'saleUntil', 'The part has no sale, so the date is not used.');
    return null;
  }
  const dates = isApart && price !== stored.price ? null : stored;
  return {
    price,
    from: (values.saleFrom ?? dates?.from) || null,
    until: (values.saleUntil ?? dates?.until) || null,
  };
}

function checkedSale(
  sale: Sale,
  stored: Sale | null,
  listPrice: number,
  lead: Entry,
  { currency }: PriceSetting,
): Sale | null {
  if (!isInOrder(sale)) {
    lead.warn('saleUntil', 'The sale would end before it starts, so it is not used.');
    return stored;
  }
  if (sale.price === stored?.price || (sale.price > 0 && !saleProblem(sale.price, listPrice))) return sale;
  // Many lists repeat the price where there is no sale.
  if (sale.price !== listPrice) {
    const [price, list] = [sale.price, listPrice].map((amount) => formatMinor(amount, currency));
    lead.warn(
      'sale',
      `A sale price must be above 0 and below the list price of ${list}, so ${price} is no sale.`,
    );
  }
  return null;
}

/** A sale that a lower list price has overtaken would come back unasked with the next rise, so it ends. */
function afterNewPrice(sale: Sale, values: Values, lead: Entry, setting: PriceSetting): Sale | null {
  if (!values.price || sale.price < values.price || phaseOf(sale, setting) === 'over') return sale;
  const isNewerInShop = lead.values.sale !== undefined && values.sale === undefined;
  const ends = setting.mayEndSales && !isNewerInShop;
  lead.warn(
    'price',
    `The new list price is not above the sale price of ${formatMinor(sale.price, setting.currency)}, so the sale ${ends ? 'ends' : 'has no effect'}.`,
  );
  return ends ? null : sale;
}

function settleBreaks(values: Values, part: PartInCells | undefined, listPrice: number, lead: Entry): void {
  if (values.breaks !== undefined && values.breaks !== part?.cells.breaks) {
    const breaks: QuantityBreak[] = JSON.parse(values.breaks);
    const problem = breaks.some(({ price }) => price <= 0)
      ? 'must be above 0'
      : breaksProblem(breaks, listPrice);
    if (!problem) return;
    lead.warn('breaks', `Quantity prices ${problem}. These are not used.`);
    delete values.breaks;
  }
  if (values.price && values.price !== part?.price && part?.breaks.some(({ price }) => price >= listPrice))
    lead.warn('price', 'Quantity prices that are not below the new list price have no effect.');
}

/** Gives the sale that the part will have, and leaves in `values` only a sale and quantity prices that can be stored. */
export function settlePrices(
  values: Values,
  part: PartInCells | undefined,
  lead: Entry,
  setting: PriceSetting,
): Sale | null {
  const stored = part?.sale ?? null;
  const listPrice = values.price ?? part?.price ?? 0;
  let sale = mergedSale(values, stored, lead, setting);
  // An export that is copied into another shop brings along the reductions that its list prices have overtaken.
  const isCopy = !part && lead.reading.format.verbatim && (!sale || isInOrder(sale));
  if (!isCopy) {
    if (sale && !isSameSale(sale, stored)) sale = checkedSale(sale, stored, listPrice, lead, setting);
    if (sale && part && listPrice !== part.price) sale = afterNewPrice(sale, values, lead, setting);
    settleBreaks(values, part, listPrice, lead);
  }
  if (isSameSale(sale, stored)) for (const key of SALE_KEYS) delete values[key];
  else Object.assign(values, saleCells(sale));
  return sale;
}
