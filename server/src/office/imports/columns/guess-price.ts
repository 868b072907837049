import { type ShopTerms, taxBasisOf } from '../shop-terms.ts';
import { isForeign } from '../values/numbers.ts';
import { areAlike, holdsPrices } from './column-values.ts';
import { isSaleOf } from './guess-sale.ts';
import { meaningOf } from './header-words.ts';
import {
  currencyIn,
  isSellingPrice,
  isUnitCost,
  type PriceKind,
  priceKind,
  reductionOf,
  taxOfHeader,
} from './price-words.ts';
import { type Column, listed, type Table } from './table.ts';

/** A guess either takes columns, perhaps with a warning (`doubt`), or asks the owner to choose and says why. */
export type Guess = { take: Column[]; doubt?: string } | { ask: Column[]; cause: string };

/** Keeps the columns that pass the test, or all of them if none does. */
function preferring(columns: Column[], test: (column: Column) => boolean): Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

/** Prefers the price columns that are in the shop's currency, and that include tax if the shop's prices do. */
function inShopTerms(columns: Column[], terms: ShopTerms): Column[] {
  const ours = preferring(columns, ({ header }) => !isForeign(currencyIn(header) ?? '', terms.currency));
  const bases = ours.map(({ header }) => taxOfHeader(header));
  return bases.includes(undefined)
    ? ours
    : preferring(ours, ({ header }) => taxOfHeader(header) === taxBasisOf(terms));
}

/** The columns of the kind that is likeliest to be what customers pay. */
function likeliest(prices: Column[]): Column[] {
  const ofKind = (kind: PriceKind): Column[] => prices.filter(({ header }) => priceKind(header) === kind);
  const [retail, plain, maximum, offers] = [
    ofKind('retail'),
    ofKind('plain'),
    ofKind('maximum'),
    ofKind('offer'),
  ];
  if (retail.length > 0) return preferring(retail, ({ header }) => isSellingPrice(header));
  // Beside a sale price, a plain "Price" may as well be what the shop pays.
  if (plain.length > 0) return offers.length > 0 ? [] : plain;
  if (maximum.length === 0) return [];
  return offers.length > 0 ? offers.filter(({ header }) => /sale|offer|discounted/i.test(header)) : maximum;
}

/** The price columns, without those that make a sale together with another. */
function withoutReductions(table: Table, free: Column[]): Column[] {
  const named = free.filter(({ header }) => meaningOf(header)?.field === 'price');
  const ofKind = (kind: ReturnType<typeof reductionOf>): Column[] =>
    named.filter(({ header }) => reductionOf(header) === kind);
  const [sales, formers, others] = [ofKind('sale'), ofKind('compareAt'), ofKind(undefined)];
  const [regular] = likeliest(others.filter(holdsPrices));
  if (regular)
    return [...others, ...sales.filter((sale) => priceKind(sale.header) && !isSaleOf(table, sale, regular))];
  // Beside a former price or a sale's dates, "Sale price" cannot be another name for the selling price.
  const hasDates = free.some(({ header }) => /^sale(From|Until)$/.test(meaningOf(header)?.field ?? ''));
  if (hasDates && sales.length > 0 && formers.length === 0)
    return others.filter(({ header }) => priceKind(header) !== 'cost');
  return named.filter(({ header }) => priceKind(header));
}

export function guessPrice(table: Table, free: Column[], terms: ShopTerms): Guess {
  const named = withoutReductions(table, free);
  const filled = named.filter(({ sample }) => sample);
  const [now, other] = filled.filter(
    ({ header }) => reductionOf(header) !== 'compareAt' && priceKind(header) !== 'cost',
  );
  if (
    now &&
    !other &&
    reductionOf(now.header) &&
    free.some(({ header }) => reductionOf(header) === 'compareAt')
  )
    return { take: [now] };
  if (filled.length === 0) return { take: likeliest(named).slice(0, 1) };
  const prices = preferring(filled, holdsPrices);
  const best = inShopTerms(likeliest(prices), terms);
  const [taken] = best;
  if (taken && areAlike(table, best)) {
    const rivals = prices.filter(
      (column) => priceKind(column.header) !== 'cost' && !areAlike(table, [taken, column]),
    );
    const doubt =
      rivals.length > 0 ? `This column is taken as the price, and not ${listed(rivals)}.` : undefined;
    return { take: [taken], doubt };
  }
  const cause =
    prices.length > 1
      ? `There are several price columns (${listed(prices)}), and no single one is plainly the retail price`
      : `The only price column (${listed(prices)}) looks like a cost or an offer, not the retail price${now && reductionOf(now.header) ? '. With none, it is read as the sale price' : ''}`;
  return { ask: prices, cause };
}

/** A file can be imported without its costs, so rivals get a warning and no question. */
export function guessCost(table: Table, free: Column[], { currency }: ShopTerms): Guess {
  const costs = free.filter(
    (column) =>
      isUnitCost(column.header) &&
      holdsPrices(column) &&
      !isForeign(currencyIn(column.header) ?? '', currency),
  );
  const [taken] = preferring(costs, ({ header }) => /cost/i.test(header));
  if (!taken) return { take: [] };
  const rivals = costs.filter((column) => !areAlike(table, [taken, column]));
  const doubt =
    rivals.length > 0 ? `This column is taken as the cost, and not ${listed(rivals)}.` : undefined;
  return { take: [taken], doubt };
}
