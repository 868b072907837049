import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { checkQuantities } from '@motorcycle-parts/shared/selling/order-pad/check-quantities';
import type { PadChoice, PadLine } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import type { Offer } from './offers.ts';
import type { Reading } from './readings.ts';

/** A line, without the row and the text that it came from. */
export type Meaning = Omit<PadLine, 'row' | 'text'>;

export function choiceOf({ number, quantity }: Reading, { part, isReplacement }: Offer): PadChoice {
  return { number, quantity, part, replaces: isReplacement ? number : null };
}

export function meaningOf(reading: Reading, offer: Offer): Meaning {
  const choice = choiceOf(reading, offer);
  const { old } = offer;
  const choices = old && canOrder(old.sellable) ? [choice, { ...choice, part: old, replaces: null }] : [];
  return { ...choice, partId: offer.part._id, choices, problem: null };
}

export function withoutPart({ number, quantity }: Reading, code: string, message: string): Meaning {
  return {
    number,
    quantity,
    partId: null,
    part: null,
    replaces: null,
    choices: [],
    problem: { code, message },
  };
}

export function withQuantitiesChecked(lines: PadLine[]): PadLine[] {
  const checks = checkQuantities(lines);
  return lines.map((line, index) => ({ ...line, problem: line.problem ?? checks[index]?.problem ?? null }));
}
