import type { Part } from '../../catalogue/parts/part-schemas.ts';
import { canOrder } from '../../catalogue/parts/sellable-range.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { formatCount } from '../../platform/locale/locale.ts';
import { ORDER_HOLDS } from './pad-words.ts';

type Stocked = Pick<Part, '_id' | 'sellable'>;

export interface QuantityCheck {
  problem: { code: string; message: string } | null;
  /** The nearest quantity that would settle the problem, if there is one. */
  nearest?: number;
  /** The units of its part in the basket and on the lines above. */
  held: number;
}

type Fault = Omit<QuantityCheck, 'held'>;

function fault(code: string, message: string, nearest?: number): Fault {
  return { problem: { code, message }, nearest };
}

function rangeFault({ sellable }: Stocked, quantity: number | null, held: number, inAll: number): Fault {
  const { min, max } = sellable;
  if (!canOrder(sellable)) return fault('not_available', 'Sold out.');
  if (quantity === null)
    return fault('no_quantity', 'Write the quantity as a whole number of 1 or more, such as 2 or 1000.');
  if (held + quantity > max) {
    const others = held ? `, and your basket and the lines above have ${formatCount(held)}` : '';
    const message = `Only ${formatCount(max)} can be ordered${others}.`;
    return fault('not_available', message, max > held ? max - held : undefined);
  }
  return inAll < min
    ? fault('quantity_too_low', `The smallest order is ${formatCount(min)}.`, quantity + min - inAll)
    : { problem: null };
}

/**
 * Checks lines as if they went into the basket one after another. A part's limits hold for the sum of its lines, and
 * a line with a problem takes no room. A line without a part gets no problem here.
 */
export function checkQuantities(
  lines: { part: Stocked | null; quantity: number | null }[],
  basket: { partId: string; quantity: number }[] = [],
): QuantityCheck[] {
  const taken = new Map(basket.map(({ partId, quantity }) => [partId, quantity]));
  const asked = new Map(taken);
  for (const { part, quantity } of lines)
    if (part) asked.set(part._id, (asked.get(part._id) ?? 0) + (quantity ?? 0));

  return lines.map(({ part, quantity }) => {
    if (!part) return { problem: null, held: 0 };
    const held = taken.get(part._id) ?? 0;
    const found = rangeFault(part, quantity, held, asked.get(part._id) ?? 0);
    if (found.problem) return { ...found, held };
    if (!held && taken.size >= LIMITS.orderLines)
      return { ...fault('basket_full', `${ORDER_HOLDS} With your basket, this would be one more.`), held };
    taken.set(part._id, held + (quantity ?? 0));
    return { problem: null, held };
  });
}
