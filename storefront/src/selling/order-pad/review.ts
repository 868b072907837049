import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import {
  checkQuantities,
  type QuantityCheck,
} from '@motorcycle-parts/shared/selling/order-pad/check-quantities';
import type { PadLine } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { addAllToBasket, quantityIn } from '../basket/basket.ts';
import type { BasketItem } from '../basket/basket-storage.ts';
import { idOfChoice, type Picks } from './draft.ts';

export interface ReviewedLine extends PadLine, QuantityCheck {
  /** Of one unit. A quantity break counts all lines of the part, and the basket. */
  price: number;
  /** The quantity that decides the price. */
  inAll: number;
}

export type ReadyLine = ReviewedLine & { part: NonNullable<PadLine['part']>; quantity: number };

/** The server's lines with her choices made, and checked against her basket, which only the browser knows. */
export function review(resolved: PadLine[], picks: Picks, basket: BasketItem[]): ReviewedLine[] {
  const lines = resolved.map((line) => ({
    ...line,
    ...line.choices.find((choice) => idOfChoice(choice) === picks.get(line.text)),
  }));
  const checks = checkQuantities(lines, basket);
  return lines.map((line, index) => {
    const check = checks[index] ?? { problem: null, held: 0 };
    const { part } = line;
    if (!part) return { ...line, held: 0, price: 0, inAll: 0 };
    const inAll = lines
      .filter((other, place) => other.part?._id === part._id && (other === line || !checks[place]?.problem))
      .reduce((sum, { quantity }) => sum + (quantity ?? 0), quantityIn(basket, part._id));
    return { ...line, ...check, inAll, price: priceFor(part, inAll) };
  });
}

export function hasPart(line: ReviewedLine): line is ReadyLine {
  return line.part !== null && line.quantity !== null;
}

export function readyOf(lines: ReviewedLine[]): ReadyLine[] {
  return lines.filter(hasPart).filter(({ problem }) => !problem);
}

/** Puts the lines without a problem in the basket, and gives them with a sentence that says so. */
export function addReady(lines: ReviewedLine[]): { added: ReadyLine[]; message: string } {
  const added = readyOf(lines);
  addAllToBasket(added);
  const left = lines.length - added.length;
  const rest = left > 0 ? ` ${counted(left, 'line')} could not be added.` : '';
  const done =
    added.length > 0 ? `Added ${counted(added.length, 'line')} to your basket.` : 'Nothing was added.';
  return { added, message: done + rest };
}
