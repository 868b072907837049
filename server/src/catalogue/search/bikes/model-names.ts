import { isTypoOf } from '../typos.ts';
import { cutsNumber, hasDigit, lettersAndNumber, mixesLettersAndDigits } from '../words.ts';
import type { ModelIndex, ModelsName } from './model-index.ts';

type Names = ModelIndex['names'];

const SHORTEST_STRETCH = 3;
const SHORTEST_BEGINNING = 4;

/** Takes the word as a mistyped make and gives that make's models, unless it is near several makes or names a model. */
export function makeLike({ byMake, byModel }: Names, key: string): ModelsName[] | undefined {
  const makes = [...byMake.keys()].filter((make) => make.length <= key.length + 1 && isTypoOf(key, make));
  return makes.length === 1 && !byModel.has(key) ? byMake.get(makes[0] ?? '') : undefined;
}

/** The models whose names have all of several words: `duke 390` for the 390 Duke and the 390 Duke R. */
export function modelsInAnyOrder({ byStretch }: Names, keys: string[]): ModelsName[] {
  if (!keys.every((key) => byStretch.has(key) || lettersAndNumber(key))) return [];
  const [first = '', ...others] = keys.flatMap((key) => lettersAndNumber(key) ?? key);
  const holders = byStretch.get(first);
  if (!holders || others.length === 0 || others.includes(first)) return [];
  const sets = others.map((key) => byStretch.get(key));
  const models = [...holders].filter((model) => sets.every((set) => set?.has(model)));
  if ([first, ...others].some((key) => /^\D{2}/.test(key))) return models;
  // Single letters say little when reordered, so the words must be the whole name: `r 1098` finds the 1098 R. A very
  // short name never counts, so `r 6` does not find the ZX-6R.
  const { length } = keys.join('');
  return length > SHORTEST_STRETCH ? models.filter(({ modelKey }) => modelKey.length === length) : [];
}

/** Tests whether the name starts or ends with the key without splitting a number: `r1` does not match R1200GS. */
function startsOrEnds(modelKey: string, key: string): boolean {
  return (
    (modelKey.startsWith(key) && !cutsNumber(modelKey, key.length)) ||
    (modelKey.endsWith(key) && !cutsNumber(modelKey, modelKey.length - key.length))
  );
}

/** The models that `cbr6` may become as the rider types on. */
export function modelsBegun({ all }: Names, key: string): ModelsName[] {
  return mixesLettersAndDigits(key) ? all.filter(({ modelKey }) => modelKey.startsWith(key)) : [];
}

/** The other names that `fireb` may become. */
export function otherNamesBegun({ others }: Names, key: string): ModelsName[] {
  return key.length >= SHORTEST_BEGINNING ? others.filter(({ modelKey }) => modelKey.startsWith(key)) : [];
}

/**
 * Finds the models whose names contain the word. A code such as `cbr600` always matches the start or end of a name. Any
 * other match needs `stray`, which means that the word is free to name a bike, usually because no part has it.
 */
export function modelsPartlyNamed(
  { all, byStretch }: Names,
  key: string,
  stray: boolean,
  ofMake: ModelsName[] | undefined,
): ModelsName[] {
  if (mixesLettersAndDigits(key)) {
    const holders = stray ? byStretch.get(key) : undefined;
    return (ofMake ?? all).filter((model) => startsOrEnds(model.modelKey, key) || holders?.has(model));
  }
  const holders = stray ? [...(byStretch.get(key) ?? [])] : [];
  // Unless a make is named, 530 is more likely a chain size than a piece of XP530, so it must match a whole word.
  const mayBePiece = key.length >= SHORTEST_STRETCH && (ofMake || !hasDigit(key));
  return mayBePiece ? holders : holders.filter(({ words }) => words.includes(key));
}
