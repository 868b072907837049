import { modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { CatalogueIndex } from '../catalogue-index.ts';
import { hasDigit, mixesLettersAndDigits, type QueryWord } from '../words.ts';
import { inYear } from './bike-filter.ts';
import { type Model, type ModelsName, meantBy } from './model-index.ts';
import {
  makeLike,
  modelsBegun,
  modelsInAnyOrder,
  modelsPartlyNamed,
  otherNamesBegun,
} from './model-names.ts';

const LONGEST_NAME = 9;
const LONGEST_SIZE = 3;
const JOINING_WORDS = new Set(['for', 'fits', 'my', 'a', 'the']);

export interface BikeWords {
  models: Model[];
  /** How much the words name. `some` is a piece of a model's name, which narrows the search but names no one bike. */
  named: 'make' | 'some' | 'model';
  year: number | null;
  /** The positions in the query of the words that describe the bike. */
  places: Set<number>;
  /** The positions, among `places`, of words that only lead up to the bike, such as "for my". */
  joining: Set<number>;
  /** False when the words could as well describe a part, as "sport" or "520" could. */
  certain: boolean;
  /** True if the bike is named only by a code so short that it could be a size, such as H1, or by another name. */
  terse: boolean;
  /** Set when a make stands beside another name: the positions of that name's words, and all of the make's models. */
  otherName: { places: number[]; ofMake: Model[] } | undefined;
}

interface Run {
  key: string;
  keys: string[];
  places: number[];
}

/** Lists every run of neighbouring words, longest first. A run skips over the words that are already `taken`. */
function runsOf(words: QueryWord[], taken: Set<number>): Run[] {
  const free = words
    .map(({ name }, place) => ({ key: nameKey(name), place }))
    .filter(({ place }) => !taken.has(place));
  const runs: Run[] = [];
  for (let length = Math.min(LONGEST_NAME, free.length); length > 0; length--) {
    for (let start = 0; start + length <= free.length; start++) {
      const run = free.slice(start, start + length);
      const keys = run.map(({ key }) => key);
      runs.push({ key: keys.join(''), keys, places: run.map(({ place }) => place) });
    }
  }
  return runs;
}

function isYear(text: string): boolean {
  return /^\d{4}$/.test(text) && +text >= LIMITS.firstYear && +text <= LIMITS.lastYear;
}

/** A model that was merged into another make's is left out, unless the make has no others. */
function modelsOfMake(names: ModelsName[]): Model[] {
  const own = names.filter(({ makeKey, means }) => makeKey === means.makeKey);
  return meantBy(own.length > 0 ? own : names);
}

/**
 * Finds the make, model and year that a query names. `unknown` is true at the position of each word that no part has.
 * Only such a word is taken for a piece of a bike's name, unless `eager` is set.
 */
export function understandBike(
  index: CatalogueIndex,
  words: QueryWord[],
  unknown: boolean[],
  eager = false,
): BikeWords | undefined {
  const { names } = index.models;
  const { byMake, byModel, byMakeWord } = names;
  const places = new Set<number>();
  let runs = runsOf(words, places);
  let makeKey: string | undefined;
  const usable = (models: ModelsName[] | undefined): ModelsName[] | undefined => {
    const kept = models?.filter(
      (model) => (!makeKey || model.makeKey === makeKey) && model.means.visibleRowCount > 0,
    );
    return kept?.length ? kept : undefined;
  };
  const take = (modelsOf: (run: Run) => ModelsName[] | undefined): ModelsName[] | undefined => {
    for (const run of runs) {
      const models = usable(modelsOf(run));
      if (!models) continue;
      for (const place of run.places) places.add(place);
      return models;
    }
    return undefined;
  };
  const isUnknown = (run: Run): boolean => run.places.some((place) => unknown[place]);
  const isStray = (run: Run): boolean => eager || isUnknown(run);

  const ofMake =
    take(({ key }) => byMake.get(key)) ??
    take((run) => (run.key.length > 3 && isStray(run) ? byMakeWord.get(run.key) : [])) ??
    take((run) => (run.keys.length === 1 && isUnknown(run) ? makeLike(names, run.key) : []));
  makeKey = ofMake?.[0]?.makeKey;
  if (ofMake) runs = runsOf(words, places);

  const makePlaces = new Set(places);
  let isWhole = false;
  const byWords = take((run) => {
    const holders = usable(byModel.get(run.key)) ?? usable(modelsInAnyOrder(names, run.keys));
    const whole = holders?.filter(({ modelKey }) => modelKey.length === run.key.length) ?? [];
    isWhole = whole.length > 0;
    // A model that has the word in its own name, as a "CBR954RR Fireblade" does, need not be given that name.
    if (whole.some(({ isOther }) => isOther)) return [...whole, ...(names.byStretch.get(run.key) ?? [])];
    if (isWhole) return whole;
    return hasDigit(run.key) || isStray(run) ? holders : [];
  });
  const some =
    byWords ??
    take((run) => (isYear(run.key) ? [] : modelsPartlyNamed(names, run.key, isStray(run), ofMake))) ??
    take((run) => (places.size + run.places.length === words.length ? modelsBegun(names, run.key) : [])) ??
    take((run) =>
      run.places.includes(words.length - 1) && isUnknown(run) ? otherNamesBegun(names, run.key) : [],
    );
  if (!some && !ofMake) return undefined;
  const namePlaces = [...places].filter((place) => !makePlaces.has(place));

  const yearPlace = words.findIndex(({ text }, place) => !places.has(place) && isYear(text));
  if (yearPlace >= 0) places.add(yearPlace);
  const joining = new Set<number>();
  for (let place = words.length - 2; place >= 0; place--) {
    if (places.has(place) || !places.has(place + 1) || !JOINING_WORDS.has(words[place]?.text ?? '')) continue;
    places.add(place);
    joining.add(place);
  }
  const code = isWhole ? (some?.[0]?.modelKey ?? '') : '';
  const isBackedUp = Boolean(ofMake) || yearPlace >= 0;
  const year = yearPlace >= 0 ? Number(words[yearPlace]?.text) : null;
  const byOtherName = isWhole && Boolean(some?.some(({ isOther }) => isOther));
  const meant = some ? meantBy(some) : modelsOfMake(ofMake ?? []);
  // Fireblade is the name of several models, and the year may tell which one is meant.
  const models = byOtherName ? inYear(index, meant, year) : meant;
  const isShared = byOtherName && new Set(models.map(modelKey)).size > 1;
  return {
    models,
    named: isWhole && !isShared ? 'model' : some ? 'some' : 'make',
    year,
    places,
    joining,
    certain: isBackedUp || byOtherName || mixesLettersAndDigits(code),
    terse: isWhole && !isBackedUp && (byOtherName || code.length <= LONGEST_SIZE),
    otherName: byOtherName && ofMake ? { places: namePlaces, ofMake: meantBy(ofMake) } : undefined,
  };
}
