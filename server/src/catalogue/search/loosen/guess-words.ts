import { exactly, startingWith } from '../blocks/postings.ts';
import { WEIGHTS } from '../blocks/weights.ts';
import type { CatalogueIndex, Scope } from '../catalogue-index.ts';
import { addPieces, FACTORS } from '../match-words.ts';
import { placesOfPart, type Reading, scoresOf } from '../reading.ts';
import { isTypoOf } from '../typos.ts';
import { formsOf } from '../word-forms.ts';
import type { Scores } from '../word-index.ts';
import { hasDigit, isUnspaced, wordsOf } from '../words.ts';

const SHORTEST_ENDING = 5;

/** `screen` may be meant as "windscreen". */
function isEndOf(word: string, term: string): boolean {
  return word.length >= SHORTEST_ENDING && term.length > word.length + 2 && term.endsWith(word);
}

/**
 * Keeps the parts that have the word in their name or a number, or spelled right in a label such as the brand. A match
 * in the description alone scores too low.
 */
export function onlyProminent(scores: Scores): Scores {
  const kept = scores.slice();
  for (let id = 0; id < kept.length; id++)
    if ((kept[id] as number) < WEIGHTS.name * FACTORS.guess) kept[id] = 0;
  return kept;
}

/**
 * Reads the word at `place` as a typo, as the end of a longer word, or as two words run together. A word with a digit
 * is never guessed at, because a number that is nearly right is another part.
 */
function withGuess(index: CatalogueIndex, reading: Reading, place: number): Reading {
  const word = reading.words[place]?.text ?? '';
  if (hasDigit(word) || isUnspaced(word)) return reading;
  const forms = formsOf(word).filter(({ length }) => length <= word.length);
  const standsAlone = wordsOf(reading.tokens[reading.words[place]?.token ?? 0] ?? '').length === 1;
  const typos = index.words.plainWords((term) =>
    forms.some((form) => isTypoOf(form, term) || (standsAlone && isEndOf(form, term))),
  );
  const guesses = [...new Set(typos.flatMap(formsOf))].filter((term) => index.words.has(term));
  const scores = index.noScores();
  for (const term of guesses) index.words.score(exactly(term), FACTORS.guess, scores);
  for (let cut = 1; reading.unknown[place] && cut <= word.length - 3; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)] as const;
    if (!index.words.has(halves[0]) || index.words.countTerms(startingWith(halves[1])) === 0) continue;
    addPieces(index, [...halves], scores);
    guesses.push(halves.join(' '));
  }
  if (guesses.length === 0) return reading;
  return {
    ...reading,
    each: reading.each.with(place, reading.unknown[place] ? scores : onlyProminent(scores)),
    guesses: new Map(reading.guesses).set(place, guesses),
  };
}

/** Guesses at every word that no part has. */
export function guessUnknownWords({ index }: Scope, reading: Reading): Reading {
  const places = placesOfPart(reading).filter((place) => reading.unknown[place]);
  return places.reduce((guessed, place) => withGuess(index, guessed, place), reading);
}

/** A word that some part has may still be a typo, as in `break pads`. Gives one reading for each such word. */
export function guessKnownWords({ index, shown }: Scope, reading: Reading): Reading[] {
  const places = placesOfPart(reading);
  // If the words find parts for other bikes, they are spelled right.
  const anyBike = { ...reading, leftOut: new Set([...reading.leftOut, ...(reading.bike?.places ?? [])]) };
  if (places.length < 2 || index.hasMatch(scoresOf(index, anyBike), shown)) return [];
  return places
    .filter((place) => !reading.unknown[place])
    .map((place) => withGuess(index, reading, place))
    .filter((guessed) => guessed !== reading)
    .map((guessed) => ({ ...guessed, missed: true }));
}

/** Sorts each word's guesses so that the one which best matches the part comes first. */
export function settleGuesses(index: CatalogueIndex, reading: Reading, id: number): Reading {
  const weightOf = (guess: string): number => index.words.weightIn(id, guess.split(' ')[0] ?? '');
  const guesses = [...reading.guesses]
    .filter(([place]) => !reading.leftOut.has(place))
    .map(([place, texts]) => [place, texts.toSorted((a, b) => weightOf(b) - weightOf(a))] as const);
  // The search still counts as a miss if a guess is found only in a description ("worn" for `horn`), or only ends with
  // the typed word ("flywheel" for `wheel`).
  const isDoubtful = guesses.some(
    ([place, [guess = '']]) =>
      weightOf(guess) < WEIGHTS.label || isEndOf(reading.words[place]?.text ?? '', guess),
  );
  return { ...reading, guesses: new Map(guesses), missed: reading.missed || isDoubtful };
}
