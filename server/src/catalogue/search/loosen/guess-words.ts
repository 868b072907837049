import { type CatalogueIndex, type Scope, WEIGHTS } from '../catalogue-index.ts';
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

/** Keeps the parts that have a word in their name or a number, or at least as a label that is spelled right. */
export function onlyProminent(scores: Scores): Scores {
  return scores.map((score) => (score >= WEIGHTS.name * FACTORS.guess ? score : 0));
}

/** The word as a typo, as the end of a longer word, or as two words run together. A wrong digit is never forgiven. */
function withGuess(index: CatalogueIndex, reading: Reading, place: number): Reading {
  const word = reading.words[place]?.text ?? '';
  if (hasDigit(word) || isUnspaced(word)) return reading;
  const forms = formsOf(word).filter(({ length }) => length <= word.length);
  const standsAlone = wordsOf(reading.tokens[reading.words[place]?.token ?? 0] ?? '').length === 1;
  const typos = index.words.plainWords.filter((term) =>
    forms.some((form) => isTypoOf(form, term) || (standsAlone && isEndOf(form, term))),
  );
  const guesses = [...new Set(typos.flatMap(formsOf))].filter((term) => index.words.has(term));
  const scores = index.noScores();
  for (const term of guesses) index.words.score(term, FACTORS.guess, scores);
  for (let cut = 1; reading.unknown[place] && cut <= word.length - 3; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)] as const;
    if (!index.words.has(halves[0]) || index.words.startingWith(halves[1]).length === 0) continue;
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

/** `break pads`: a word that some part has may still be a slip. Gives one reading for each such word. */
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

/** Puts first, for each word, the guess that the part in that slot bears out best. */
export function settleGuesses(index: CatalogueIndex, reading: Reading, slot: number): Reading {
  const weightOf = (guess: string): number => index.words.weightIn(slot, guess.split(' ')[0] ?? '');
  const guesses = [...reading.guesses]
    .filter(([place]) => !reading.leftOut.has(place))
    .map(([place, texts]) => [place, texts.toSorted((a, b) => weightOf(b) - weightOf(a))] as const);
  // A "horn" is missed, even though some description says "worn", and so is a "wheel" where there is a flywheel.
  const isDoubtful = guesses.some(
    ([place, [guess = '']]) =>
      weightOf(guess) < WEIGHTS.label || isEndOf(reading.words[place]?.text ?? '', guess),
  );
  return { ...reading, guesses: new Map(guesses), missed: reading.missed || isDoubtful };
}
