import { share } from '@motorcycle-parts/shared/platform/money/share';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { readStoredTree } from '../categories/stored-tree.ts';
import type { PriceGroupRow } from './group-tables.ts';

/** Percentages are whole thousandths, as tax rates are. */
const PER_PERCENT = 1000;
const WHOLE = 100 * PER_PERCENT;

/** It names at most one of part, brand and category, and has a percentage or else a fixed price in minor units. */
export interface PriceRule {
  partId?: number;
  brand?: string;
  categoryId?: number;
  percent?: number;
  price?: number;
}

export type GroupTerms = Pick<PriceGroupRow, 'percent'> & { exceptions: PriceRule[] };

/** A price group's terms, arranged for looking up many parts. */
export interface PriceList {
  usual: PriceRule;
  byPart: Map<number, PriceRule>;
  /** By the folded name. */
  byBrand: Map<string, PriceRule>;
  /** Has the categories below an exception too. */
  byCategory: Map<number | null, PriceRule>;
}

type Filed = { id: number; brand: string; category_id: number | null };

export function storedPercent(percent: number): number {
  return Math.round(percent * PER_PERCENT);
}

export function shownPercent(stored: number): number {
  return stored / PER_PERCENT;
}

export function exceptionsOf(group: Pick<PriceGroupRow, 'exceptions'>): PriceRule[] {
  return JSON.parse(group.exceptions);
}

async function withLevelsBelow(db: Database, own: Map<number, PriceRule>): Promise<PriceList['byCategory']> {
  const all: PriceList['byCategory'] = new Map();
  if (own.size === 0) return all;
  const tree = await readStoredTree(db);
  for (const id of tree.byId.keys()) {
    const nearest = tree.trailOf(id).findLast((above) => own.has(above.id));
    if (nearest) all.set(id, own.get(nearest.id) as PriceRule);
  }
  return all;
}

export async function priceListOf(db: Database, { percent, exceptions }: GroupTerms): Promise<PriceList> {
  const by = <Key>(keyOf: (rule: PriceRule) => Key | undefined): Map<Key, PriceRule> =>
    new Map(exceptions.filter(keyOf).map((rule) => [keyOf(rule) as Key, rule]));
  return {
    usual: { percent },
    byPart: by(({ partId }) => partId),
    byBrand: by(({ brand }) => brand && fold(brand)),
    byCategory: await withLevelsBelow(
      db,
      by(({ categoryId }) => categoryId),
    ),
  };
}

/** The first that there is wins, even if a later one gives more: the part's own, its brand's, its nearest category's, the group's. */
export function ruleFor({ usual, byPart, byBrand, byCategory }: PriceList, part: Filed): PriceRule {
  const ofBrand = byBrand.size > 0 ? byBrand.get(fold(part.brand)) : undefined;
  return byPart.get(part.id) ?? ofBrand ?? byCategory.get(part.category_id) ?? usual;
}

/** In minor units, and never above the list price. Rounding never makes a part free. Without a list it is the list price. */
export function tradePriceOf(list: PriceList | undefined, part: Filed & { price: number }): number {
  if (!list) return part.price;
  const { percent = 0, price = share(part.price, WHOLE - percent, WHOLE) } = ruleFor(list, part);
  return Math.min(Math.max(price, 1), part.price);
}
