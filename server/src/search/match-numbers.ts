import type { Entry, Scope } from './catalogue-index.ts';
import { WORD_IN_NAME } from './match-words.ts';
import { isInside, numberRuns, type Run } from './number-runs.ts';
import type { Wording } from './part-wording.ts';
import { findSpelling, type Spelling } from './pieced-text.ts';
import { oldNumberOf, replacementOf } from './replacements.ts';
import { raise, type Scores } from './word-index.ts';
import { hasDigit, type QueryWord } from './words.ts';

const SHORTEST_PART = 3;
const LONG = 6;
/** Fewer digits than this are more likely a size or a model than a part's number. */
const NUMBER_LIKE = /(?:\d\D*){5}/;
/** An exact number beats any words, and so does most of one. A short piece, such as 520, ranks below a name. */
const IN_NUMBERS = { exact: 500, sku: 3, longStart: 60, longPiece: 36, short: 8 };
const IN_NAME = { exact: 120, finished: WORD_IN_NAME, unfinished: 16 };
const IN_NOTES = { exact: 20, other: 3 };

export interface NumberMatch {
  /** The old number that led to a part, by the part's id. */
  replaces: Map<number, string>;
  /** The runs that are the whole of some part's number, the longest first. */
  exact: Run[];
}

function scoreInNumbers(numbers: string, key: string, found: Spelling, isQuery: boolean): number {
  const { whole, leading, finished, start, end } = found;
  const coded = hasDigit(key);
  if (whole && (coded || isQuery)) return IN_NUMBERS.exact + (start === 0 ? IN_NUMBERS.sku : 0);
  if (key.length < SHORTEST_PART || !(finished || coded || (leading && isQuery))) return 0;
  if (key.length < LONG || !coded) return IN_NUMBERS.short;
  const next = numbers.indexOf('\n', end);
  const missing = (next < 0 ? numbers.length : next) - end;
  return leading ? IN_NUMBERS.longStart - Math.min(missing, 20) : IN_NUMBERS.longPiece;
}

function scoreInText({ name, notes }: Wording, key: string, isNumberLike: boolean): number {
  const inName = findSpelling(name, key);
  if (inName?.whole && isNumberLike) return IN_NAME.exact;
  if (inName) return inName.finished ? IN_NAME.finished : IN_NAME.unfinished;
  const inNotes = findSpelling(notes, key);
  if (!inNotes) return 0;
  return inNotes.whole && isNumberLike ? IN_NOTES.exact : IN_NOTES.other;
}

/** Counts a part that spells a run, in a number or in its text, as a match for each word of the run. */
export function matchNumbers({ index, shown }: Scope, words: QueryWord[], each: Scores[]): NumberMatch {
  const replaces = new Map<number, string>();
  const exact = new Set<Run>();
  const settled: Run[] = [];
  // Pieces count only within one number. Otherwise 15410-MFJ-D01 and 06455-MCJ-D02 would make 15410-MFJ-D02.
  const numberInUse = new Map<Entry, number>();

  for (const run of numberRuns(words)) {
    if (settled.some((longer) => isInside(run, longer))) continue;
    const { key } = run;
    const ofRun = each.slice(run.start, run.end);
    const credit = ({ slot }: Entry, score: number): void => {
      for (const scores of ofRun) raise(scores, slot, score);
    };
    let isFound = false;

    for (const part of index.maySpell(index.numbers, key, 'number')) {
      const { numbers } = part;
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
      const old = oldNumberOf(part, key);
      const ledHere = found.whole || !(each.length > ofRun.length || findSpelling(replacement.numbers, key));
      if (old && ledHere && !replaces.has(replacement.id)) replaces.set(replacement.id, old);
    }
    if (isFound && key.length >= LONG && hasDigit(key)) settled.push(run);

    // A few bare digits match only as a word, or 125 would find a pitch of 1.25.
    if (!hasDigit(key) || /^\d{1,4}$/.test(key)) continue;
    const isNumberLike = NUMBER_LIKE.test(key);
    for (const part of index.maySpell(index.words, key, 'number')) {
      const score = scoreInText(part, key, isNumberLike);
      credit(part, score);
      if (score === IN_NAME.exact && shown(part)) exact.add(run);
    }
  }
  return { replaces, exact: [...exact] };
}
