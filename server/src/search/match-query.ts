import type { Understood } from '@motorcycle-parts/shared/search/search-schemas';
import { namesOf } from '../fitment/bike-choices.ts';
import { partsFor } from '../fitment/bike-filter.ts';
import type { CatalogueIndex, Shown } from './catalogue-index.ts';
import { type NumberHit, scoreNumbers } from './match-numbers.ts';
import { allOf, guessWord, matchWord } from './match-words.ts';
import { type BikeWords, understandBike } from './understand-bike.ts';
import type { Scores } from './word-index.ts';
import type { QueryWord } from './words.ts';

/** A part whose text names the bike ranks between one that is listed for it and a universal one. */
const MENTIONS_BIKE = 6;

export interface QueryMatch {
  scores: Scores;
  /** The old number that led to a part, by the part's id. */
  replaces: Map<number, string>;
  understood: Understood | null;
  guessed: boolean;
}

function describe(index: CatalogueIndex, bike: BikeWords, words: QueryWord[]): Understood | null {
  const makes = namesOf(index, bike.models, 'make');
  const sameMake = makes.length === 1 ? index.models.find(makes[0]) : [];
  const make = namesOf(index, sameMake, 'make')[0] ?? null;
  const model = bike.named === 'model' ? (namesOf(index, bike.models, 'model')[0] ?? null) : null;
  const rest = words.filter((_, place) => !bike.places.has(place)).map(({ text }) => text);
  return make || model ? { make, model, year: bike.year, rest: rest.join(' ') } : null;
}

function scoreWithBike(index: CatalogueIndex, bike: BikeWords, each: Scores[]): Scores {
  const scores = partsFor(index, bike.models, bike.year, bike.named !== 'make');
  const mentions = allOf(
    index,
    each.filter((_, place) => bike.places.has(place)),
  );
  for (let slot = 0; slot < scores.length; slot++) {
    if (mentions[slot]) scores[slot] = Math.max(scores[slot] ?? 0, MENTIONS_BIKE);
  }
  return allOf(index, [scores, ...each.filter((_, place) => !bike.places.has(place))]);
}

/** Scores the parts that match every word, as a word, as a piece of a number, or as the bike. */
export function matchQuery(
  index: CatalogueIndex,
  words: QueryWord[],
  hits: NumberHit[],
  shown: Shown,
): QueryMatch {
  if (words.length === 0)
    return { scores: index.noScores(), replaces: new Map(), understood: null, guessed: false };
  const each = words.map(({ text }) => matchWord(index, text));
  const replaces = scoreNumbers(index, hits, each, shown);
  const unknown = each.map((scores) => !index.hasMatch(scores, shown));

  const isNumber = hits.some(({ missing, start, end }) => missing === 0 && end - start === words.length);
  let bike = understandBike(index, words, (place) => unknown[place] ?? false);
  if (bike && (isNumber || !bike.certain) && index.hasMatch(allOf(index, each), shown)) bike = undefined;

  let guessed = false;
  words.forEach(({ text }, place) => {
    if (!unknown[place] || bike?.places.has(place)) return;
    const guess = guessWord(index, text);
    guessed ||= index.hasMatch(guess, shown);
    each[place] = guess;
  });
  return bike
    ? {
        scores: scoreWithBike(index, bike, each),
        replaces,
        understood: describe(index, bike, words),
        guessed,
      }
    : { scores: allOf(index, each), replaces, understood: null, guessed };
}
