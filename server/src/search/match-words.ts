import type { CatalogueIndex } from './catalogue-index.ts';
import { isTypoOf } from './typos.ts';
import type { Scores } from './word-index.ts';
import { hasDigit, isUnspaced, mixesLettersAndDigits, pairsOf, piecesOf } from './words.ts';

const FACTORS = { whole: 3, prefix: 2, guess: 1 };

/** The parts that match every one, with the sum of their scores. With none to match, every part. */
export function allOf(index: CatalogueIndex, [first, ...others]: Scores[]): Scores {
  if (first && others.length === 0) return first;
  const sum = first ? first.slice() : index.noScores().fill(1);
  for (const scores of others) {
    for (let slot = 0; slot < sum.length; slot++) {
      const score = sum[slot];
      if (score) sum[slot] = scores[slot] ? score + (scores[slot] ?? 0) : 0;
    }
  }
  return sum;
}

function addPrefix(index: CatalogueIndex, prefix: string, scores: Scores): Scores {
  for (const term of index.words.startingWith(prefix)) {
    index.words.score(term, term === prefix ? FACTORS.whole : FACTORS.prefix, scores);
  }
  return scores;
}

/** Adds the parts that have all the pieces of one word. Only the last piece may be unfinished. */
function addPieces(index: CatalogueIndex, pieces: string[], scores: Scores): Scores {
  const whole = pieces.slice(0, -1);
  if (!whole.every((piece) => index.words.has(piece))) return scores;
  const each = whole.map((piece) => {
    const found = index.noScores();
    index.words.score(piece, FACTORS.whole, found);
    return found;
  });
  const sum = allOf(index, [...each, addPrefix(index, pieces.at(-1) ?? '', index.noScores())]);
  for (let slot = 0; slot < sum.length; slot++) {
    if (sum[slot]) scores[slot] = Math.max(scores[slot] ?? 0, (sum[slot] ?? 0) / pieces.length - 1);
  }
  return scores;
}

export function matchWord(index: CatalogueIndex, word: string): Scores {
  const scores = index.noScores();
  if (isUnspaced(word)) {
    const pairs = pairsOf(word);
    return addPieces(index, pairs.length > 1 ? pairs.slice(0, -1) : pairs, scores);
  }
  if (mixesLettersAndDigits(word)) addPieces(index, piecesOf(word), scores);
  // "pads" finds a pad, as "pad" finds pads.
  if (/^\D{3,}s$/.test(word)) index.words.score(word.slice(0, -1), FACTORS.prefix, scores);
  return addPrefix(index, word, scores);
}

/** For a word that no part has: a typo, or two words run together. A wrong digit is never forgiven. */
export function guessWord(index: CatalogueIndex, word: string): Scores {
  const scores = index.noScores();
  if (hasDigit(word) || isUnspaced(word)) return scores;
  for (const term of index.words.plainWords) {
    if (isTypoOf(word, term)) index.words.score(term, FACTORS.guess, scores);
  }
  for (let cut = 1; cut <= word.length - 3; cut++)
    addPieces(index, [word.slice(0, cut), word.slice(cut)], scores);
  return scores;
}
