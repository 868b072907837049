import { placesOfPart, type Reading } from '../reading.ts';

/** Words that riders add and that say nothing about which part is meant. */
const FILLERS = new Set(
  'a an and or the for with to of my fits part parts spares oem oe genuine original'.split(' '),
);
const SHORTEST_NUMBER = 4;

/**
 * Groups the positions of the words that describe the part by token, which is the text between two spaces. A token such
 * as `MFJ-D01` is left out whole or not at all.
 */
export function tokensOfPart(reading: Reading): number[][] {
  const places = placesOfPart(reading);
  return reading.tokens
    .map((_, token) => places.filter((place) => reading.words[place]?.token === token))
    .filter(({ length }) => length > 0);
}

export function without(reading: Reading, places: number[]): Reading {
  return { ...reading, leftOut: new Set([...reading.leftOut, ...places]) };
}

export function withoutFillers(reading: Reading): Reading {
  const { words, bike } = reading;
  const fillers = tokensOfPart(reading).filter((places) => {
    const text = places.map((place) => words[place]?.text).join('');
    // After a model, an A is more likely the end of its name.
    return FILLERS.has(text) && !(text === 'a' && bike?.places.has((places[0] ?? 0) - 1));
  });
  return fillers.length > 0 ? without(reading, fillers.flat()) : reading;
}

/** `honda chain lube`: where nothing is listed for the make, parts that are for no particular bike may do. */
export function withoutMake(reading: Reading): Reading[] {
  const { bike } = reading;
  return bike?.named === 'make'
    ? [{ ...without(reading, [...bike.places]), listed: false, missed: true }]
    : [];
}

/** Readings that keep an exact number and nothing else, as for `NGK CR9EIX`. The longest number comes first. */
export function numbersAlone(reading: Reading): Reading[] {
  const { words, bike } = reading;
  const startsToken = (place: number): boolean => words[place]?.token !== words[place - 1]?.token;
  const numbers = reading.exact.filter(
    ({ start, end, key }) =>
      key.length >= SHORTEST_NUMBER && startsToken(start) && startsToken(end) && !bike?.places.has(start),
  );
  return numbers.map(({ start, end }) => {
    const others = [...words.keys()].filter((place) => place < start || place >= end);
    // Words before the number are usually its maker, so dropping them loses nothing. A word after it, or a bike's
    // model, may ask for something else, so the search then counts as a miss.
    const missed = placesOfPart(reading).some((place) => place >= end) || (bike && bike.named !== 'make');
    return { ...without(reading, others), missed: Boolean(missed) };
  });
}
