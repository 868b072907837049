import type { Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Entry, Scope } from './catalogue-index.ts';
import { loosenedOf, understoodOf } from './describe-reading.ts';
import { settleGuesses } from './loosen/guess-words.ts';
import { looseningSteps } from './loosen/steps.ts';
import { rankByName } from './rank-names.ts';
import { type Reading, readQuery, scoresOf } from './reading.ts';
import type { Scores } from './word-index.ts';

export interface QueryMatch extends Pick<Suggestions, 'understood' | 'guessed' | 'loosened'> {
  /** The matching parts, not yet sorted by score. */
  parts: Entry[];
  scores: Scores;
  /** Maps a replacement's id to the superseded number by which the query found it. */
  replaces: Map<number, string>;
  /** The shop has nothing that the words ask for, whatever the filters. A looser search may still have found parts. */
  missed: boolean;
}

interface Outcome {
  reading: Reading;
  parts: Entry[];
  scores: Scores;
}

function bestSlot({ parts, scores }: Omit<Outcome, 'reading'>): number {
  return parts.reduce(
    (best, { slot }) => ((scores[slot] ?? 0) > (scores[best] ?? 0) ? slot : best),
    parts[0]?.slot ?? 0,
  );
}

function outcomeOf({ index, shown }: Scope, tried: Reading): Outcome {
  const scores = scoresOf(index, tried);
  const parts = index.matching(scores, shown);
  if (parts.length === 0) return { reading: tried, parts, scores };
  const reading = tried.guesses.size > 0 ? settleGuesses(index, tried, bestSlot({ parts, scores })) : tried;
  return { reading, parts: rankByName(parts, scores, reading), scores };
}

function bestOutcome(scope: Scope, readings: Reading[]): Outcome | undefined {
  const topScore = (outcome: Outcome): number => outcome.scores[bestSlot(outcome)] ?? 0;
  let best: Outcome | undefined;
  for (const reading of readings) {
    const outcome = outcomeOf(scope, reading);
    if (outcome.parts.length > 0 && (!best || topScore(outcome) > topScore(best))) best = outcome;
  }
  return best;
}

/** Scores the parts for the query as it was typed or, if that finds none, for the closest reading that finds some. */
export function matchQuery(scope: Scope, query: string, mayLeaveOut: boolean): QueryMatch {
  const { index } = scope;
  const tokens = query.trim().split(/\s+/);
  const typed = readQuery(scope, tokens);
  for (const readings of looseningSteps(scope, typed, mayLeaveOut)) {
    const outcome = bestOutcome(scope, readings);
    if (!outcome) continue;
    const { reading, parts, scores } = outcome;
    const isRespelled = ({ token }: { token: number }, place: number): boolean =>
      !reading.leftOut.has(place) && reading.tokens[token] !== tokens[token];
    return {
      parts,
      scores,
      replaces: reading.replaces,
      understood: understoodOf(index, reading),
      guessed: reading.guesses.size > 0 || reading.words.some(isRespelled),
      loosened: reading === typed ? null : loosenedOf(tokens, reading),
      missed: reading.missed ?? false,
    };
  }
  const nothing = {
    parts: [],
    scores: index.noScores(),
    replaces: new Map(),
    guessed: false,
    loosened: null,
  };
  return { ...nothing, understood: understoodOf(index, typed), missed: true };
}
