import type { Entry } from './catalogue-index.ts';
import { WORD_IN_NAME } from './match-words.ts';
import { isGap, pieced } from './pieced-text.ts';
import { placesOfPart, type Reading } from './reading.ts';
import { formsOf } from './word-forms.ts';
import type { Scores } from './word-index.ts';
import { hasDigit } from './words.ts';

/** Standing together outweighs being listed for the bike rather than universal. The others only break ties. */
const BONUS = { together: 16, kind: 3, asTyped: 1 };

/** Whether one of the words follows directly on one of the others in a pieced name. Both may be unfinished. */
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

/** "Drive Chain" is a chain, and "Chain Lube" is not. A "Spark Plug" is a sparkplug. */
export function isOfKind({ wording: { kind } }: Entry, forms: string[]): boolean {
  return kind !== '' && forms.some((form) => form.endsWith(kind));
}

/** A 90/80 tyre is not an 80/90, although it has both numbers. */
function isReversed({ wording: { name }, slot }: Entry, { words, each }: Reading, place: number): boolean {
  const [first, second] = [words[place - 1], words[place]];
  if (!first || first.token !== second?.token || /\D/.test(first.text + second.text)) return false;
  const byName = [place - 1, place].every((one) => each[one]?.[slot] === WORD_IN_NAME);
  return byName && name.lastIndexOf(second.text) < name.indexOf(first.text);
}

/** The scores of the parts that were found, with what the order of the words in each name adds. */
export function rankByName(found: Entry[], scores: Scores, reading: Reading): Scores {
  const places = placesOfPart(reading);
  const forms = places.map((place) => {
    const text = reading.guesses.get(place)?.[0] ?? reading.words[place]?.text ?? '';
    return hasDigit(text) ? [pieced(text)] : formsOf(text);
  });
  const allForms = forms.flat();
  const typed = forms.map(([text]) => text);
  const numeric = places.filter((place) => hasDigit(reading.words[place]?.text ?? ''));
  const ranked = new Uint16Array(scores.length);
  for (const part of found) {
    if (numeric.some((place) => isReversed(part, reading, place))) continue;
    let score = (scores[part.slot] ?? 0) + (isOfKind(part, allForms) ? BONUS.kind : 0);
    if (typed.includes(part.wording.kind)) score += BONUS.asTyped;
    for (let next = 1; next < forms.length; next++) {
      if (standTogether(part.wording.name, forms[next - 1] ?? [], forms[next] ?? [])) score += BONUS.together;
    }
    ranked[part.slot] = score;
  }
  return ranked;
}
