import type { Suggestions } from '@motorcycle-parts/shared/search/search-schemas';
import type { Entry, Scope } from './catalogue-index.ts';
import { loosenedOf, understoodOf } from './describe-reading.ts';
import { settleGuesses } from './loosen/guess-words.ts';
import { looseningSteps } from './loosen/steps.ts';
import { rankByName } from './rank-names.ts';
import { type Reading, readQuery, scoresOf } from './reading.ts';
import type { Scores } from './word-index.ts';

export interface QueryMatch extends Pick<Suggestions, 'understood' | 'guessed' | 'loosened'> {
  scores: Scores;
  /** The old number that led to a part, by the part's id. */
  replaces: Map<number, string>;
  /** The shop has nothing that the words ask for, whatever the filters. A looser search may still have found parts. */
  missed: boolean;
}

interface Outcome {
  reading: Reading;
  scores: Scores;
  best: number;
}

function bestOf(parts: Entry[], scores: Scores): number {
  return parts.reduce((best, { slot }) => ((scores[slot] ?? 0) > (scores[best] ?? 0) ? slot : best), -1);
}

function outcomeOf({ index, shown }: Scope, tried: Reading): Outcome | undefined {
  const matched = scoresOf(index, tried);
  const found = index.matching(matched, shown);
  if (found.length === 0) return undefined;
  const reading = settleGuesses(index, tried, bestOf(found, matched));
  const scores = rankByName(found, matched, reading);
  const best = scores[bestOf(found, scores)];
  return best ? { reading, scores, best } : undefined;
}

/** Scores the parts for the query as it was typed or, if that finds none, for the closest reading that finds some. */
export function matchQuery(scope: Scope, query: string, mayLeaveOut: boolean): QueryMatch {
  const { index } = scope;
  const tokens = query.trim().split(/\s+/);
  const typed = readQuery(scope, tokens);
  for (const readings of looseningSteps(scope, typed, mayLeaveOut)) {
    const outcomes = readings.flatMap((reading) => outcomeOf(scope, reading) ?? []);
    const [outcome] = outcomes.sort((a, b) => b.best - a.best);
    if (!outcome) continue;
    const { reading, scores } = outcome;
    const isRespelled = ({ token }: { token: number }, place: number): boolean =>
      !reading.leftOut.has(place) && reading.tokens[token] !== tokens[token];
    return {
      scores,
      replaces: reading.replaces,
      understood: understoodOf(index, reading),
      guessed: reading.guesses.size > 0 || reading.words.some(isRespelled),
      loosened: loosenedOf(tokens, reading),
      missed: reading.missed ?? false,
    };
  }
  const nothing = { scores: index.noScores(), replaces: new Map(), guessed: false, loosened: null };
  return { ...nothing, understood: understoodOf(index, typed), missed: true };
}
