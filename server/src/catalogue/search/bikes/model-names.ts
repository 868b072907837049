import { isTypoOf } from '../typos.ts';
import { cutsNumber, hasDigit, lettersAndNumber, mixesLettersAndDigits } from '../words.ts';
import type { Model, ModelIndex } from './model-index.ts';

const SHORTEST_STRETCH = 3;

/** The models of the one make that the word is a typo of. */
export function makeLike({ byMake, byModel }: ModelIndex, key: string): Model[] | undefined {
  const makes = [...byMake.keys()].filter((make) => make.length <= key.length + 1 && isTypoOf(key, make));
  return makes.length === 1 && !byModel.has(key) ? byMake.get(makes[0] ?? '') : undefined;
}

/** The models whose names have all of several words: `duke 390` for the 390 Duke and the 390 Duke R. */
export function modelsInAnyOrder({ byStretch }: ModelIndex, keys: string[]): Model[] {
  if (!keys.every((key) => byStretch.has(key) || lettersAndNumber(key))) return [];
  const [first = '', ...others] = keys.flatMap((key) => lettersAndNumber(key) ?? key);
  const holders = byStretch.get(first);
  if (!holders || others.length === 0 || others.includes(first)) return [];
  const sets = others.map((key) => byStretch.get(key));
  const models = [...holders].filter((model) => sets.every((set) => set?.has(model)));
  if ([first, ...others].some((key) => /^\D{2}/.test(key))) return models;
  // Single letters say little out of their order. An R 1098 is the 1098 R, but an R 6 is no ZX-6R.
  const { length } = keys.join('');
  return length > SHORTEST_STRETCH ? models.filter(({ modelKey }) => modelKey.length === length) : [];
}

/** An R1 is no R1200GS, and a 50 SX no 250 SX. */
function startsOrEnds(modelKey: string, key: string): boolean {
  return (
    (modelKey.startsWith(key) && !cutsNumber(modelKey, key.length)) ||
    (modelKey.endsWith(key) && !cutsNumber(modelKey, modelKey.length - key.length))
  );
}

/** The models that `cbr6` may become as the rider types on. */
export function modelsBegun({ all }: ModelIndex, key: string): Model[] {
  return mixesLettersAndDigits(key) ? all.filter(({ modelKey }) => modelKey.startsWith(key)) : [];
}

/** A code such as `cbr600` may start or end a name. Any other word counts only if it is `stray`. */
export function modelsPartlyNamed(
  { all, byStretch }: ModelIndex,
  key: string,
  stray: boolean,
  ofMake: Model[] | undefined,
): Model[] {
  if (mixesLettersAndDigits(key)) {
    const holders = stray ? byStretch.get(key) : undefined;
    return (ofMake ?? all).filter((model) => startsOrEnds(model.modelKey, key) || holders?.has(model));
  }
  const holders = stray ? [...(byStretch.get(key) ?? [])] : [];
  // Without a make, 530 is the size of a chain before it is a piece of XP530.
  const mayBePiece = key.length >= SHORTEST_STRETCH && (ofMake || !hasDigit(key));
  return mayBePiece ? holders : holders.filter(({ words }) => words.includes(key));
}
