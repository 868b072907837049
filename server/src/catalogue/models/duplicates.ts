import { type ModelName, modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { addToGroup } from '../../platform/group-by.ts';
import { piecesIn } from '../search/pieced-text.ts';
import { isTypoOf } from '../search/typos.ts';
import { hasDigit } from '../search/words.ts';

/** What suppliers add to a model's name: a frame code such as PC40 or K7, years, or anything in brackets. */
const ADDITION = /\s*\([^()]*\)$|\s+(?:[a-z]{2}\d{2}[a-z]?|[kl]\d|(?:19|20)\d\d(?: ?[-–] ?(?:\d\d){0,2})?)$/;
const SHORTEST_MAKE = 3;

/** The name without its make and its additions. A number stays where it is the only one, as in Vulcan 2000. */
function bareName({ make, model }: ModelName): string {
  const [name, prefix] = [fold(model), `${fold(make)} `];
  let bare = name.startsWith(prefix) ? name.slice(prefix.length) : name;
  for (
    let shorter = bare.replace(ADDITION, '');
    shorter !== bare && hasDigit(shorter);
    shorter = bare.replace(ADDITION, '')
  )
    bare = shorter;
  return bare;
}

/** Models that share one of these differ in no more than spacing and the order of their words. */
function signaturesOf(name: string): string[] {
  return [nameKey(name), piecesIn(name.replaceAll('+', ' plus ')).sort().join(' ')];
}

/** Harley is Harley-Davidson, and Hnoda is Honda. */
function isSameMake(one: string, other: string): boolean {
  const [short = '', long = ''] = [one, other].map(nameKey).sort((a, b) => a.length - b.length);
  return short === long || (short.length >= SHORTEST_MAKE && long.startsWith(short)) || isTypoOf(short, long);
}

/**
 * Gives a function that finds the stocked model of which another looks like a spelling. Letters after the number are
 * never ignored, since a CB500F is no CB500X. Of two plain names, the one with fewer parts is the duplicate.
 */
export function duplicateFinder(
  stocked: (ModelName & { parts: number })[],
): (model: ModelName) => ModelName | null {
  const plain = new Map<string, ModelName[]>();
  const places = new Map<string, number>();
  for (const { make, model } of stocked.toSorted((a, b) => b.parts - a.parts)) {
    if (bareName({ make, model }) !== fold(model)) continue;
    places.set(modelKey({ make, model }), places.size);
    for (const signature of signaturesOf(model)) addToGroup(plain, signature, { make, model });
  }
  const placeOf = (model: ModelName): number => places.get(modelKey(model)) ?? places.size;
  return (model) =>
    signaturesOf(bareName(model))
      .flatMap((signature) => plain.get(signature) ?? [])
      .find((other) => placeOf(other) < placeOf(model) && isSameMake(other.make, model.make)) ?? null;
}
