import { nameKey } from '@motorcycle-parts/shared/fitment/bike';
import { CATALOGUE_LIMITS } from '@motorcycle-parts/shared/parts/catalogue-limits';
import { hasVisibleParts } from '../fitment/bike-choices.ts';
import type { Model } from '../fitment/model-index.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { isTypoOf } from './typos.ts';
import { mixesLettersAndDigits, type QueryWord } from './words.ts';

const LONGEST_NAME = 6;
const JOINING_WORDS = new Set(['for', 'fits', 'my', 'a', 'the']);

export interface BikeWords {
  models: Model[];
  /** `some` is the start or end of a model's name, which narrows the search but names no bike. */
  named: 'make' | 'some' | 'model';
  year: number | null;
  /** The places of the query's words that speak of the bike. */
  places: Set<number>;
  /** False when the words could as well describe a part, as "sport" or "520" could. */
  certain: boolean;
}

interface Run {
  key: string;
  places: number[];
}

/** Every run of neighbouring words, the longest first. */
function runsOf(words: QueryWord[]): Run[] {
  const keys = words.map(({ name }) => nameKey(name));
  const runs: Run[] = [];
  for (let length = Math.min(LONGEST_NAME, keys.length); length > 0; length--) {
    for (let start = 0; start + length <= keys.length; start++) {
      const places = Array.from({ length }, (_, offset) => start + offset);
      runs.push({ key: keys.slice(start, start + length).join(''), places });
    }
  }
  return runs;
}

function isYear(text: string): boolean {
  return /^\d{4}$/.test(text) && +text >= CATALOGUE_LIMITS.firstYear && +text <= CATALOGUE_LIMITS.lastYear;
}

/** `isUnknown` tells whether no part has the word in that place. */
export function understandBike(
  index: CatalogueIndex,
  words: QueryWord[],
  isUnknown: (place: number) => boolean,
): BikeWords | undefined {
  const { all, byMake, byModel } = index.models;
  const runs = runsOf(words);
  const places = new Set<number>();
  const take = (modelsOf: (run: Run) => Model[] | undefined): Model[] | undefined => {
    for (const run of runs) {
      if (run.places.some((place) => places.has(place))) continue;
      const models = modelsOf(run)?.filter((model) => hasVisibleParts(index, model));
      if (!models?.length) continue;
      for (const place of run.places) places.add(place);
      return models;
    }
    return undefined;
  };
  const isStray = (run: Run): boolean => run.places.length === 1 && run.places.every(isUnknown);
  const mistypedMake = ({ key }: Run): Model[] | undefined => {
    const makes = [...byMake.keys()].filter((make) => make.length <= key.length + 1 && isTypoOf(key, make));
    return makes.length === 1 && !byModel.has(key) ? byMake.get(makes[0] ?? '') : undefined;
  };

  const ofMake = take(({ key }) => byMake.get(key)) ?? take((run) => (isStray(run) ? mistypedMake(run) : []));
  const makeKey = ofMake?.[0]?.makeKey;
  const whole = take(({ key }) => byModel.get(key)?.filter((model) => !makeKey || model.makeKey === makeKey));
  const partly = (run: Run): Model[] | undefined => {
    const { key } = run;
    if (mixesLettersAndDigits(key)) {
      return (ofMake ?? all).filter(({ modelKey }) => modelKey.startsWith(key) || modelKey.endsWith(key));
    }
    return isStray(run) && !isYear(key) ? (ofMake ?? all).filter((model) => model.words.includes(key)) : [];
  };
  const some = whole ? undefined : take(partly);
  const models = whole ?? some ?? ofMake;
  if (!models) return undefined;

  const yearPlace = words.findIndex(({ text }, place) => !places.has(place) && isYear(text));
  if (yearPlace >= 0) places.add(yearPlace);
  for (let place = words.length - 2; place >= 0; place--) {
    if (places.has(place + 1) && JOINING_WORDS.has(words[place]?.text ?? '')) places.add(place);
  }
  return {
    models,
    named: whole ? 'model' : some ? 'some' : 'make',
    year: yearPlace >= 0 ? Number(words[yearPlace]?.text) : null,
    places,
    certain: Boolean(ofMake) || yearPlace >= 0 || mixesLettersAndDigits(whole?.[0]?.modelKey ?? ''),
  };
}
