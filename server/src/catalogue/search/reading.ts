import { partsFor } from './bikes/bike-filter.ts';
import { type BikeWords, understandBike } from './bikes/understand-bike.ts';
import type { CatalogueIndex, Scope } from './catalogue-index.ts';
import { matchNumbers, type NumberMatch } from './match-numbers.ts';
import { allOf, matchWords } from './match-words.ts';
import { raise, type Scores } from './word-index.ts';
import { mixesLettersAndDigits, type QueryWord, queryWords } from './words.ts';

/** With this score, a part whose text names the bike ranks below one listed for it and above a universal one. */
const MENTIONS_BIKE = 6;

/** One interpretation of a query. When it finds nothing, looser readings are derived from it and tried in turn. */
export interface Reading extends NumberMatch {
  tokens: string[];
  words: QueryWord[];
  /** `each[i]` holds every part's score for `words[i]`, and `unknown[i]` is true if no shown part has that word. */
  each: Scores[];
  unknown: boolean[];
  bike: BikeWords | undefined;
  /** The corrections that are tried for a word, keyed by its position in `words`. */
  guesses: Map<number, string[]>;
  /** The positions in `words` of those that are not searched for. */
  leftOut: Set<number>;
  /** True keeps only the parts listed for particular bikes, false keeps only the others, and undefined keeps all. */
  listed?: boolean;
  /** Even if this reading finds parts, they may not be what was asked for. */
  missed?: boolean;
}

export function readQuery(scope: Scope, tokens: string[]): Reading {
  const { index, shown } = scope;
  const words = queryWords(tokens);
  const each = matchWords(index, words);
  const { replaces, exact } = matchNumbers(scope, words, each);
  const unknown = each.map((scores) => !index.hasMatch(scores, shown));

  const isNumber = exact.some(({ start, end }) => end - start === words.length);
  let bike = understandBike(index, words, unknown);
  if (bike && (isNumber || !bike.certain) && index.hasMatch(allOf(index, each), shown)) bike = undefined;
  const reading: Reading = {
    tokens,
    words,
    each,
    unknown,
    bike,
    replaces,
    exact,
    guesses: new Map(),
    leftOut: new Set(),
  };
  // "Red" is a word in the name of Honda's Big Red, but `red gloves` names that only if there are gloves for it.
  const isVague =
    bike?.named === 'some' &&
    !bike.certain &&
    !words.some(({ text }, place) => bike.places.has(place) && mixesLettersAndDigits(text));
  // Likewise `h1 bulb` names Kawasaki's H1 only if bulbs are listed for that bike.
  const mayBeSize = bike?.terse && index.hasMatch(allOf(index, each), shown);
  const isIdle =
    (isVague || mayBeSize) && !index.hasMatch(scoresOf(index, { ...reading, listed: true }), shown);
  return isIdle ? { ...reading, bike: undefined } : reading;
}

/** Takes `monster` in `monster pads` for the Ducati, although a sticker has that word too. */
export function withEagerBike({ index }: Scope, reading: Reading): Reading[] {
  if (reading.bike && reading.bike.named !== 'make') return [];
  const bike = understandBike(index, reading.words, reading.unknown, true);
  // A word that many makes use, such as Sport, names no bike.
  const isOneMake = new Set(bike?.models.map(({ makeKey }) => makeKey)).size === 1;
  return bike && isOneMake ? [{ ...reading, bike, listed: true }] : [];
}

/** The places of the words that are searched for and say what the part is. */
export function placesOfPart({ words, bike, leftOut }: Reading): number[] {
  return words.map((_, place) => place).filter((place) => !leftOut.has(place) && !bike?.places.has(place));
}

function scoreBike(index: CatalogueIndex, bike: BikeWords, each: Scores[]): Scores {
  const scores = partsFor(index, bike.models, bike.year, bike.named !== 'make');
  const mentions = allOf(
    index,
    each.filter((_, place) => bike.places.has(place) && !bike.joining.has(place)),
  );
  for (let id = 0; id < scores.length; id++) if (mentions[id]) raise(scores, id, MENTIONS_BIKE);
  if (!bike.otherName) return scores;
  // `honda fireblade` also finds a "Fireblade mirror" that is listed for a Honda which was not given that name.
  const { places, ofMake } = bike.otherName;
  const called = allOf(index, [
    partsFor(index, ofMake, bike.year, false),
    ...each.filter((_, place) => places.includes(place)),
  ]);
  for (let id = 0; id < scores.length; id++) if (called[id]) raise(scores, id, MENTIONS_BIKE);
  return scores;
}

/** Scores the parts that match every word that is searched for: as a word, as a piece of a number, or as the bike. */
export function scoresOf(index: CatalogueIndex, reading: Reading): Scores {
  const { each, bike, leftOut, listed } = reading;
  const wanted = each.filter((_, place) => !leftOut.has(place) && !bike?.places.has(place));
  if (bike && ![...bike.places].every((place) => leftOut.has(place)))
    wanted.push(scoreBike(index, bike, each));
  if (wanted.length === 0) return index.noScores();
  // Ranking changes the returned array, so a single word's scores are copied to keep them intact.
  const scores = wanted.length > 1 ? allOf(index, wanted) : allOf(index, wanted).slice();
  if (listed === undefined) return scores;
  for (let id = 0; id < scores.length; id++)
    if (scores[id] && index.parts.isForSomeBikes(id) !== listed) scores[id] = 0;
  return scores;
}
