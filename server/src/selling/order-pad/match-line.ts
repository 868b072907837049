import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold, keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { IdsOf } from './find-numbers.ts';
import type { Offer } from './offers.ts';
import { choiceOf, type Meaning, meaningOf, withoutPart } from './pad-lines.ts';
import type { ReadLine } from './read-lines.ts';
import type { Reading } from './readings.ts';
import { asksForMore } from './remarks.ts';

interface Match {
  reading: Reading;
  offer: Offer;
}

const SHORTENED = /\d[.,]\d+E\+\d\d/i;
const USUAL_QUANTITY = 100;
const SEVERAL_PARTS = 'This line has a second part or quantity. Give each part a line of its own.';

function stemsOf(text: string): string[] {
  return (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ''));
}

/** Other words may make it another part: `HF204 RC` is not HF204. */
function describes(words: string[], { name, brand }: Part): boolean {
  const own = stemsOf(`${name} ${brand}`);
  return stemsOf(words.join(' ')).every((stem) => own.includes(stem));
}

function identityOf({ reading, offer }: Match): string {
  return `${offer.part._id} ${reading.quantity}`;
}

/** Of a row with a SKU and an OEM number, the part that has both is meant. Otherwise every match is possible. */
function distinct(byReading: Match[][]): Match[] {
  const all = byReading.flat().sort((a, b) => Number(a.offer.isReplacement) - Number(b.offer.isReplacement));
  const identities = all.map(identityOf);
  const unique = all.filter((match, index) => identities.indexOf(identityOf(match)) === index);
  const common = unique.filter((match) =>
    byReading.every((matches) => matches.some((other) => identityOf(other) === identityOf(match))),
  );
  return common.length > 0 ? common : unique;
}

function unknown({ text, readings }: ReadLine): Meaning {
  const likeliest = readings.find(({ quantity }) => quantity !== null && quantity <= USUAL_QUANTITY);
  const reading = likeliest ?? readings[0] ?? { number: text, quantity: 1 };
  return SHORTENED.test(text)
    ? withoutPart(reading, 'not_found', 'A spreadsheet has shortened this number. Format its column as text.')
    : withoutPart(reading, 'not_found', 'No part has this number.');
}

function doubtOf(matches: Match[]): string {
  if (new Set(matches.map(({ reading }) => keyOf(reading.number))).size > 1)
    return 'This line can be read in more than one way.';
  return new Set(matches.map(({ reading }) => reading.quantity)).size > 1
    ? 'It is not clear which figure, if any, is the quantity.'
    : 'Several parts have this number.';
}

function ambiguous(first: Match, matches: Match[], isCrowded: boolean): Meaning {
  const message = isCrowded
    ? 'More parts have this number than can be shown. Choose one, or use its SKU.'
    : `${doubtOf(matches)} Choose one.`;
  const choices = matches
    .sort((a, b) => Number(b.offer.part.inStock) - Number(a.offer.part.inStock))
    .slice(0, LIMITS.padChoices)
    .map(({ reading, offer }) => choiceOf(reading, offer));
  return { ...withoutPart(first.reading, 'ambiguous', message), choices };
}

/** A line has a part only if all its readings that name one agree on the part and on the quantity. */
export function matchLine(line: ReadLine, idsOf: IdsOf, offers: Map<number, Offer>): Meaning {
  const matchesOf = (reading: Reading): Match[] =>
    idsOf(reading.number).flatMap((id) => {
      const offer = offers.get(id);
      return offer && (!reading.words || describes(reading.words, offer.part)) ? { reading, offer } : [];
    });
  const naming = (readings: Reading[]): Match[][] => readings.map(matchesOf).filter(({ length }) => length);
  const exact = naming(line.readings.filter(({ words }) => !words));
  const matches = distinct(exact.length > 0 ? exact : naming(line.readings));
  const first = matches.find(({ reading }) => !reading.isFarFetched);
  if (!first) return unknown(line);
  if (matches.every(({ reading }) => asksForMore(reading, line.alsoOrdered, idsOf)))
    return withoutPart(first.reading, 'several_parts', SEVERAL_PARTS);
  const isCrowded = matches.every(({ reading }) => idsOf(reading.number).length > LIMITS.padChoices);
  return matches.length > 1 || isCrowded
    ? ambiguous(first, matches, isCrowded || matches.length > LIMITS.padChoices)
    : meaningOf(first.reading, first.offer);
}
