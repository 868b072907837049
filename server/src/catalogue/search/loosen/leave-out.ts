import type { Scope } from '../catalogue-index.ts';
import { keep } from '../id-lists.ts';
import { allOf, WORD_IN_NAME } from '../match-words.ts';
import { findSpelling } from '../pieced-text.ts';
import { isOfKind } from '../rank-names.ts';
import { placesOfPart, type Reading } from '../reading.ts';
import { formsOf } from '../word-forms.ts';
import type { Scores } from '../word-index.ts';
import { hasDigit } from '../words.ts';
import { onlyProminent } from './guess-words.ts';
import { withoutOtherSide } from './other-side.ts';
import { tokensOfPart, without } from './tokens.ts';

/** A word this short beside a model is likely to be the end of its name: XC, GT, ABS. */
const LONGEST_SUFFIX = 3;
const SHARE_OF_KIND = 1 / 3;
const MOST_CHOSEN = 2;

/**
 * Whether the word says what parts are, as "pads" and "brake" do, rather than what they are like, as "red" does.
 * It may do so among all parts that have it, or only among those that the whole query describes.
 */
function namesKind(
  { index, shown }: Scope,
  { words, each, guesses }: Reading,
  place: number,
  described: Scores,
): boolean {
  const scores = each[place];
  const forms = formsOf(words[place]?.text ?? '');
  if (!scores || guesses.has(place)) return false;
  const named = index.matching(scores, (id) => shown(id) && (scores[id] ?? 0) >= WORD_IN_NAME);
  const byName = index.parts.kind.where((kind) => isOfKind(kind, forms));
  const isKind = (id: number): boolean => byName(id) || forms.includes(index.parts.category.of(id).key);
  return [named, keep(named, (id) => described[id] !== 0)].some(
    (ids) => keep(ids, isKind).length > ids.length * SHARE_OF_KIND,
  );
}

function namesBrand({ index, shown }: Scope, { words, each }: Reading, place: number): boolean {
  const text = words[place]?.text ?? '';
  const isOfBrand = index.parts.brand.where((brand) => findSpelling(brand.pieced, text) !== undefined);
  return index.hasMatch(each[place] ?? index.noScores(), (id) => shown(id) && isOfBrand(id));
}

function mayNameBike({ index }: Scope, { words, bike }: Reading, place: number): boolean {
  const text = words[place]?.text ?? '';
  const isInName = index.models.names.byStretch.has(text) || index.models.names.byMakeWord.has(text);
  const follows = Boolean(bike?.places.has(place - 1));
  if (!bike || bike.named === 'make') return isInName || follows;
  const precedes = bike.places.has(place + 1) && !bike.joining.has(place + 1);
  return (follows || precedes) && (isInName || text.length <= LONGEST_SUFFIX);
}

function choicesOf<Item>(items: Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, place) =>
    choicesOf(items.slice(place + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/**
 * Readings without the words that find nothing, then without one more, then two. Half of the words always stay, and
 * so do the bike, the last word that says what is wanted, and anything with a digit, since that decides what fits.
 */
export function* leaveOutWords(scope: Scope, reading: Reading): Generator<Reading[]> {
  const { index, shown } = scope;
  const { words, guesses } = reading;
  const tokens = tokensOfPart(reading);
  const isCoded = (place: number): boolean => hasDigit(words[place]?.text ?? '');
  const plain = tokens.filter(
    (places) => !places.some((place) => isCoded(place) || (isCoded(place - 1) && isCoded(place + 1))),
  );
  const each = reading.each.map((scores, place) =>
    isCoded(place) || reading.bike?.places.has(place) ? scores : onlyProminent(scores),
  );
  const ofPart = placesOfPart(reading).flatMap((place) => each.slice(place, place + 1));
  const described = allOf(index, ofPart);
  const kinds = plain.filter((places) => places.some((place) => namesKind(scope, reading, place, described)));
  // In `390 duke touring pads`, "touring" describes the pads if there are such pads for another bike.
  const allDescribePart = index.hasMatch(described, shown);
  const hopeless = tokens.filter((places) =>
    places.some((place) => !index.hasMatch(each[place] ?? index.noScores(), shown)),
  );
  if (!hopeless.every((places) => plain.includes(places))) return;
  const spare = plain.filter((places) => places !== kinds.at(-1) && !hopeless.includes(places));
  const telling = spare.filter((places) => !places.every((place) => namesBrand(scope, reading, place)));

  for (let count = 0; count <= MOST_CHOSEN && hopeless.length + count <= tokens.length / 2; count++) {
    const choices = choicesOf(spare, count)
      .map((chosen) => [...hopeless, ...chosen])
      .filter((out) => {
        const [kept = [], ...more] = tokens.filter((places) => !out.includes(places));
        // One word alone is no answer if it is a guess, or if another thing was asked for too.
        const isTooThin =
          more.length === 0 &&
          (kept.some((place) => guesses.has(place)) || out.some((places) => kinds.includes(places)));
        // A size alone does not say what is wanted: `530 chain` is not for whatever else has a 530.
        const isBareSize =
          plain.every((places) => out.includes(places)) && out.some((places) => telling.includes(places));
        return out.length > 0 && !isTooThin && !isBareSize;
      });
    yield choices.map((out) => {
      const looser = withoutOtherSide(index, { ...without(reading, out.flat()), each, missed: true });
      // If a dropped word may name the rider's bike, parts listed for other bikes would seem to fit, so exclude them.
      const losesBike = !allDescribePart && out.flat().some((place) => mayNameBike(scope, reading, place));
      return losesBike ? { ...looser, listed: false } : looser;
    });
  }
}
