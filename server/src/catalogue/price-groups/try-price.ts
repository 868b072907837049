import type {
  PriceTrial,
  TriedPrice,
} from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Database } from '../../platform/database/tables.ts';
import { requirePart } from '../parts/find-parts.ts';
import { unitPriceOf } from '../parts/unit-price.ts';
import type { PriceRule } from '../prices/price-list.ts';
import { priceListOf, ruleFor, shownPercent, storedPercent, tradePriceOf } from '../prices/price-list.ts';
import { readRuleNames } from './group-view.ts';
import { rulesOf } from './save-group.ts';

function kindOf({ partId, brand, categoryId }: PriceRule): TriedPrice['by'] {
  if (partId) return 'part';
  if (brand) return 'brand';
  return categoryId ? 'category' : 'group';
}

/** What a part would cost a group with these terms, and why. */
export async function tryPrice(
  db: Database,
  { partId, percent, exceptions = [] }: PriceTrial,
): Promise<TriedPrice> {
  const part = await requirePart(db, partId);
  const { currency } = part;
  const list = await priceListOf(db, {
    percent: storedPercent(percent),
    exceptions: rulesOf(exceptions, currency),
  });
  const rule = ruleFor(list, part);
  return {
    currency,
    price: toMajor(part.price, currency),
    tradePrice: toMajor(tradePriceOf(list, part), currency),
    by: kindOf(rule),
    name: (await readRuleNames(db, [rule]))(rule),
    percent: rule.percent === undefined ? null : shownPercent(rule.percent),
    yourPrice: toMajor(unitPriceOf(part, 1, list), currency),
  };
}
