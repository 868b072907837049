import { exactly, startingWith, type TermRange } from './blocks/postings.ts';
import { WEIGHTS } from './blocks/weights.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { findSpelling } from './pieced-text.ts';
import { formsOf } from './word-forms.ts';
import { raise, type Scores } from './word-index.ts';
import { hasDigit, isUnspaced, lettersAndNumber, pairsOf, type QueryWord } from './words.ts';

export const FACTORS = { whole: 3, prefix: 2, guess: 1 };
export const WORD_IN_NAME = WEIGHTS.name * FACTORS.whole;
const MOST_SPLIT = 3;

/** Adds `scores` to `sum`, and zeroes the parts that are missing from either. Returns whether any part is left. */
function keepShared(sum: Scores, scores: Scores): boolean {
  let left = 0;
  for (let id = 0, end = sum.length; id < end; id++) {
    const score = sum[id] as number;
    if (score === 0) continue;
    const other = scores[id] as number;
    sum[id] = other === 0 ? 0 : score + other;
    left |= other;
  }
  return left !== 0;
}

/** Sums the scores of the parts that match in every list. Given no lists, every part matches. */
export function allOf(index: CatalogueIndex, [first, ...others]: Scores[]): Scores {
  if (first && others.length === 0) return first;
  const sum = first ? first.slice() : index.noScores().fill(1);
  for (const scores of others) if (!keepShared(sum, scores)) break;
  return sum;
}

/**
 * The terms that a word may be the start of. Only the last word may still be being typed. Before it, a number or a single
 * letter is meant as it stands: `10 mm bolt` is not 100 mm long, and the `f` of `cbr 600 f pads` is not "front".
 */
function continuations(prefix: string, isLast: boolean): TermRange[] {
  const [from, to] = startingWith(prefix);
  if (!isLast && prefix.length === 1) return [];
  // The colon is the character after 9, so this leaves out the terms that go on with a digit.
  return !isLast && hasDigit(prefix.slice(-1)) ? [[`${prefix}:`, to]] : [[from, to]];
}

function addPrefix(index: CatalogueIndex, prefix: string, scores: Scores, isLast = true): Scores {
  for (const range of continuations(prefix, isLast)) index.words.score(range, FACTORS.prefix, scores);
  index.words.score(exactly(prefix), FACTORS.whole, scores);
  return scores;
}

/** Adds the parts that have all the pieces of one word, anywhere. Only the last piece may be unfinished. */
export function addPieces(index: CatalogueIndex, pieces: string[], scores: Scores, isLast = true): Scores {
  const whole = pieces.slice(0, -1);
  if (!whole.every((piece) => index.words.has(piece))) return scores;
  const each = whole.map((piece) => {
    const found = index.noScores();
    index.words.score(exactly(piece), FACTORS.whole, found);
    return found;
  });
  const sum = allOf(index, [...each, addPrefix(index, pieces.at(-1) ?? '', index.noScores(), isLast)]);
  for (let id = 0; id < sum.length; id++) {
    if (sum[id]) raise(scores, id, (sum[id] ?? 0) / pieces.length - 1);
  }
  return scores;
}

/** Lets `sparkplug` find "Spark Plug". The last word must be complete, or `carb` would find "Car Battery". */
function addJoined(index: CatalogueIndex, word: string, scores: Scores): void {
  for (const id of index.maySpell(index.words, word, 'words')) {
    if (findSpelling(index.parts.text(id, 'name'), word)?.finished) raise(scores, id, WORD_IN_NAME);
    else if (findSpelling(index.parts.brand.of(id).pieced, word)?.finished)
      raise(scores, id, WEIGHTS.label * FACTORS.whole);
  }
}

function matchWord(index: CatalogueIndex, word: string, isLast: boolean): Scores {
  const scores = index.noScores();
  if (isUnspaced(word)) {
    const pairs = pairsOf(word);
    return addPieces(index, pairs.length > 1 ? pairs.slice(0, -1) : pairs, scores);
  }
  const forms = formsOf(word);
  const pieces = lettersAndNumber(word);
  if (pieces) addPieces(index, pieces, scores, isLast);
  for (const form of forms.slice(1)) index.words.score(exactly(form), FACTORS.whole, scores);
  if (!hasDigit(word)) for (const form of forms) addJoined(index, form, scores);
  return addPrefix(index, word, scores, isLast);
}

/** `head lights` finds "Headlight": the joined word counts as a match for each of its halves. */
function addSplit(index: CatalogueIndex, texts: string[], each: Scores[]): void {
  const joined = texts.join('');
  if (hasDigit(joined)) return;
  const start = texts.slice(0, -1).join('');
  if (index.words.countTerms(startingWith(start)) === 0) return;
  for (const scores of each) {
    addPrefix(index, joined, scores);
    for (const form of formsOf(texts.at(-1) ?? ''))
      index.words.score(exactly(start + form), FACTORS.whole, scores);
  }
}

/** Gives, for each word of the query, every part's score for it. `matchNumbers` adds the matches in part numbers. */
export function matchWords(index: CatalogueIndex, words: QueryWord[]): Scores[] {
  const texts = words.map(({ text }) => text);
  const each = texts.map((text, place) => matchWord(index, text, place === texts.length - 1));
  for (let start = 0; start < texts.length; start++) {
    for (let end = start + 2; end <= Math.min(texts.length, start + MOST_SPLIT); end++)
      addSplit(index, texts.slice(start, end), each.slice(start, end));
  }
  return each;
}
