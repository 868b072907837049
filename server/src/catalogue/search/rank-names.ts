import type { CatalogueIndex } from './catalogue-index.ts';
import { type Ids, keep } from './id-lists.ts';
import { WORD_IN_NAME } from './match-words.ts';
import { isGap, pieced } from './pieced-text.ts';
import { placesOfPart, type Reading } from './reading.ts';
import { formsOf } from './word-forms.ts';
import type { Scores } from './word-index.ts';
import { hasDigit } from './words.ts';

/**
 * The bonus for query words that are neighbours in a name outweighs the lead that a part listed for the bike has over a
 * universal one. The other two bonuses only break ties.
 */
const BONUS = { together: 16, kindAsTyped: 4, kind: 3 };

/** Tests whether a word of `seconds` directly follows one of `firsts` in the name. Either may be a word's start. */
function standTogether(name: string, firsts: string[], seconds: string[]): boolean {
  for (const first of firsts) {
    for (let at = name.indexOf(first); at >= 0; at = name.indexOf(first, at + 1)) {
      const end = at + first.length;
      let gap = end;
      while (!isGap(name[gap])) gap++;
      for (const second of seconds)
        if (name.startsWith(second, end) || name.startsWith(second, gap + 1)) return true;
    }
  }
  return false;
}

/** Tests whether the word says what the part is: "Drive Chain" is a `chain`, but "Chain Lube" is not. */
export function isOfKind(kind: string, forms: string[]): boolean {
  return kind !== '' && forms.some((form) => form.endsWith(kind));
}

function kindBonus(kind: string, forms: string[][]): number {
  if (forms.some(([typed]) => typed === kind)) return BONUS.kindAsTyped;
  return forms.some((ofWord) => isOfKind(kind, ofWord)) ? BONUS.kind : 0;
}

/** Whether the word and the one before it are numbers that were typed without a space between them. */
function isTiedToNumber({ words }: Reading, place: number): boolean {
  const [first, second] = [words[place - 1], words[place]];
  return first !== undefined && first.token === second?.token && !/\D/.test(first.text + second.text);
}

/** A 90/80 tyre is not an 80/90, although it has both numbers. */
function isReversed(name: string, id: number, { words, each }: Reading, place: number): boolean {
  const byName = [place - 1, place].every((one) => each[one]?.[id] === WORD_IN_NAME);
  return byName && name.lastIndexOf(words[place]?.text ?? '') < name.indexOf(words[place - 1]?.text ?? '');
}

/** Adds what the order of the words in each name is worth to `scores`, and gives the parts that still match. */
export function rankByName({ parts }: CatalogueIndex, found: Ids, scores: Scores, reading: Reading): Ids {
  const places = placesOfPart(reading);
  const texts = places.map((place) => reading.guesses.get(place)?.[0] ?? reading.words[place]?.text ?? '');
  const forms = texts.map((text) => (hasDigit(text) ? [pieced(text)] : formsOf(text)));
  const tied = places.filter((place) => isTiedToNumber(reading, place));
  const kindBonuses = new Map<string, number>();
  return keep(found, (id) => {
    const name = forms.length > 1 || tied.length > 0 ? parts.text(id, 'name') : '';
    if (tied.length > 0 && tied.some((place) => isReversed(name, id, reading, place))) {
      scores[id] = 0;
      return false;
    }
    const kind = parts.kind.of(id);
    let bonus = kindBonuses.get(kind);
    if (bonus === undefined) {
      bonus = kindBonus(kind, forms);
      kindBonuses.set(kind, bonus);
    }
    for (let next = 1; next < forms.length; next++) {
      if (standTogether(name, forms[next - 1] ?? [], forms[next] ?? [])) bonus += BONUS.together;
    }
    scores[id] = (scores[id] ?? 0) + bonus;
    return true;
  });
}
