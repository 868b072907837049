import type { Loosened, Understood } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { namesOf } from './bikes/bike-choices.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import type { Reading } from './reading.ts';

export function understoodOf(index: CatalogueIndex, { bike, words }: Reading): Understood | null {
  if (!bike) return null;
  const makes = namesOf(bike.models, 'make');
  const sameMake = makes.length === 1 ? index.models.find(makes[0]) : [];
  const make = namesOf(sameMake, 'make')[0] ?? null;
  const model = bike.named === 'model' ? (namesOf(bike.models, 'model')[0] ?? null) : null;
  const rest = words.filter((_, place) => !bike.places.has(place)).map(({ text }) => text);
  return make || model ? { make, model, year: bike.year, rest: rest.join(' ') } : null;
}

/** Describes how the search differs from what was typed, or gives null. Unchanged words keep the rider's spelling. */
export function loosenedOf(typed: string[], { tokens, words, guesses, leftOut }: Reading): Loosened | null {
  const searched = [...tokens];
  const out = new Set<number>();
  for (const [place, { text, token }] of words.entries()) {
    const guess = guesses.get(place)?.[0];
    if (leftOut.has(place)) out.add(token);
    else if (guess) searched[token] = fold(searched[token] ?? '').replace(text, guess);
  }
  const searchedFor = searched.filter((_, token) => !out.has(token)).join(' ');
  if (searchedFor === typed.join(' ')) return null;
  return { searchedFor, leftOut: typed.filter((_, token) => out.has(token)) };
}
