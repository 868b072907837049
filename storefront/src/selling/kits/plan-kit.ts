import type { KitPart, KitSwap, OfferedLine } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { priceBasket, RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { quantityIn, withAdded } from '../basket/basket.ts';
import type { BasketItem } from '../basket/basket-storage.ts';

/** What the rider has changed of a line. */
export interface LineChoice {
  isLeftOut?: boolean;
  swap?: KitSwap;
}

/** Why another quantity is added than the kit has. */
export type Problem = 'gone' | 'soldOut' | 'basketFull' | 'short' | 'raised';

export interface PlannedLine extends LineChoice {
  line: OfferedLine;
  /** The line's own part, or its swap. */
  part: KitPart | null;
  wanted: number;
  /** What the basket holds of the part before this line. */
  held: number;
  adding: number;
  problem?: Problem;
  /** Of one unit, at the quantity that the basket will hold. */
  price: number;
}

export interface KitPlan {
  lines: PlannedLine[];
  /** The basket with the kit in it. */
  items: BasketItem[];
}

function problemOf(part: KitPart | null, wanted: number, held: number, adding: number): Problem | undefined {
  if (!part) return 'gone';
  if (!canOrder(part.sellable)) return 'soldOut';
  if (adding === 0 && held === 0) return 'basketFull';
  if (adding === wanted) return undefined;
  return adding < wanted ? 'short' : 'raised';
}

/** What adding the kit to this basket would do. The page shows the plan, and the button stores its `items`. */
export function planKit(
  lines: OfferedLine[],
  choices: Record<string, LineChoice>,
  basket: BasketItem[],
): KitPlan {
  let items = basket;
  const planned = lines.map((line) => {
    const { isLeftOut, swap } = choices[line.key] ?? {};
    const { part, quantity: wanted } = swap ?? line;
    const held = part ? quantityIn(items, part._id) : 0;
    const next = part ? withAdded(items, part, wanted) : { items, added: 0 };
    if (!isLeftOut) items = next.items;
    const problem = problemOf(part, wanted, held, next.added);
    return { line, isLeftOut, swap, part, wanted, held, problem, adding: isLeftOut ? 0 : next.added };
  });

  // Two lines may come to the same part, so prices wait until all quantities are known.
  const priceOf = ({ part, adding, held, wanted }: Omit<PlannedLine, 'price'>): number =>
    part ? priceFor(part, adding > 0 ? quantityIn(items, part._id) : held + wanted) : 0;
  return { items, lines: planned.map((each) => ({ ...each, price: priceOf(each) })) };
}

/** What the lines come to in the basket, before delivery. It is without tax for a buyer who has chosen that. */
export function totalOf(lines: Pick<PlannedLine, 'part' | 'price' | 'adding'>[], currency: string): number {
  const byPart = new Map<string, { price: number; quantity: number; taxRate: number }>();
  for (const { part, price, adding } of lines) {
    if (!part || adding === 0) continue;
    byPart.set(part._id, {
      price: toMinor(price, currency),
      quantity: adding + (byPart.get(part._id)?.quantity ?? 0),
      taxRate: Math.round((part.includedTax ?? 0) * RATE_PER_PERCENT),
    });
  }
  const { total, tax } = priceBasket({ lines: [...byPart.values()], taxIncluded: true, deliveryPrice: 0 });
  return toMajor(total - tax, currency);
}
