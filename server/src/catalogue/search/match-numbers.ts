import type { CatalogueIndex, Scope } from './catalogue-index.ts';
import { twinsOf } from './lookalikes.ts';
import { isInside, numberRuns, type Run } from './number-runs.ts';
import {
  IN_NAME,
  IN_NUMBERS,
  LONG,
  NUMBER_LIKE,
  scoreInNumbers,
  scoreInText,
  TWIN,
} from './number-scores.ts';
import { findSpelling } from './pieced-text.ts';
import { oldNumberOf, replacementOf } from './replacements.ts';
import { raise, type Scores } from './word-index.ts';
import { hasDigit, type QueryWord } from './words.ts';

export interface NumberMatch {
  /** Maps a replacement's id to the superseded number by which the query found it. */
  replaces: Map<number, string>;
  /** The runs of query words that spell the whole of some part's number, longest first. */
  exact: Run[];
}

function partsWithTwin(index: CatalogueIndex, key: string): number[] {
  const spells = (field: 'numbers' | 'name', twin: string) => (id: number) =>
    findSpelling(index.parts.text(id, field), twin)?.whole;
  return twinsOf(key).flatMap((twin) => [
    ...index.maySpell(index.numbers, twin, 'number').filter(spells('numbers', twin)),
    ...index.maySpell(index.words, twin, 'number').filter(spells('name', twin)),
  ]);
}

/**
 * Looks for runs of neighbouring query words in the parts' numbers and text. A part that spells a run counts as a match
 * for every word of it, so this raises its scores in `each`.
 */
export function matchNumbers({ index, shown }: Scope, words: QueryWord[], each: Scores[]): NumberMatch {
  const replaces = new Map<number, string>();
  const exact = new Set<Run>();
  const settled: Run[] = [];
  // Partial matches must all be in one of a part's numbers. Otherwise a part with 15410-MFJ-D01 and 06455-MCJ-D02 would
  // be found by 15410-MFJ-D02.
  const numberInUse = new Map<number, number>();

  for (const run of numberRuns(words)) {
    if (settled.some((longer) => isInside(run, longer))) continue;
    const { key } = run;
    const ofRun = each.slice(run.start, run.end);
    const credit = (id: number, score: number): void => {
      for (const scores of ofRun) raise(scores, id, score);
    };
    let isFound = false;

    for (const part of index.maySpell(index.numbers, key, 'number')) {
      const numbers = index.parts.text(part, 'numbers');
      const found = findSpelling(numbers, key);
      const score = found ? scoreInNumbers(numbers, key, found, ofRun.length === words.length) : 0;
      if (!found || !score) continue;
      if (!found.whole) {
        const number = numbers.lastIndexOf('\n', found.start);
        if ((numberInUse.get(part) ?? number) !== number) continue;
        numberInUse.set(part, number);
      }
      const replacement = replacementOf(index, part);
      credit(part, replacement ? score - 1 : score + 1);
      if (!shown(part) && !(replacement && shown(replacement))) continue;
      isFound = true;
      if (score >= IN_NUMBERS.exact) exact.add(run);
      if (!replacement || !shown(replacement)) continue;
      credit(replacement, score);
      const old = oldNumberOf(index, part, key);
      const itsNumbers = index.parts.text(replacement, 'numbers');
      const ledHere = found.whole || !(each.length > ofRun.length || findSpelling(itsNumbers, key));
      if (old && ledHere && !replaces.has(replacement)) replaces.set(replacement, old);
    }
    if (isFound && key.length >= LONG && hasDigit(key)) settled.push(run);

    // A few bare digits match only as a word, or 125 would find a pitch of 1.25.
    if (!hasDigit(key) || /^\d{1,4}$/.test(key)) continue;
    const isNumberLike = NUMBER_LIKE.test(key);
    for (const part of index.maySpell(index.words, key, 'number')) {
      const score = scoreInText(index.parts, part, key, isNumberLike, run.end === words.length);
      credit(part, score);
      if (score === IN_NAME.exact && shown(part)) exact.add(run);
    }
    if (exact.has(run)) for (const part of partsWithTwin(index, key)) credit(part, TWIN);
  }
  return { replaces, exact: [...exact] };
}
