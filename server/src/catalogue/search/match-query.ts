import type { Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Scope } from './catalogue-index.ts';
import { loosenedOf, understoodOf } from './describe-reading.ts';
import { type Ids, NO_IDS } from './id-lists.ts';
import { settleGuesses } from './loosen/guess-words.ts';
import { looseningSteps } from './loosen/steps.ts';
import { rankByName } from './rank-names.ts';
import { type Reading, readQuery, scoresOf } from './reading.ts';
import type { Scores } from './word-index.ts';

export interface QueryMatch extends Pick<Suggestions, 'understood' | 'guessed' | 'loosened'> {
  /** The matching parts, in the order of their ids. */
  ids: Ids;
  scores: Scores;
  /** Maps a replacement's id to the superseded number by which the query found it. */
  replaces: Map<number, string>;
  /** The shop has nothing that the words ask for, whatever the filters. A looser search may still have found parts. */
  missed: boolean;
}

interface Outcome {
  reading: Reading;
  ids: Ids;
  scores: Scores;
}

function bestPart({ ids, scores }: Omit<Outcome, 'reading'>): number {
  return ids.reduce((best, id) => ((scores[id] ?? 0) > (scores[best] ?? 0) ? id : best), ids[0] ?? 0);
}

function outcomeOf({ index, shown }: Scope, tried: Reading): Outcome {
  const scores = scoresOf(index, tried);
  const ids = index.matching(scores, shown);
  if (ids.length === 0) return { reading: tried, ids, scores };
  const reading = tried.guesses.size > 0 ? settleGuesses(index, tried, bestPart({ ids, scores })) : tried;
  return { reading, ids: rankByName(index, ids, scores, reading), scores };
}

function bestOutcome(scope: Scope, readings: Reading[]): Outcome | undefined {
  const topScore = (outcome: Outcome): number => outcome.scores[bestPart(outcome)] ?? 0;
  let best: Outcome | undefined;
  for (const reading of readings) {
    const outcome = outcomeOf(scope, reading);
    if (outcome.ids.length > 0 && (!best || topScore(outcome) > topScore(best))) best = outcome;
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
    const { reading, ids, scores } = outcome;
    const isRespelled = ({ token }: { token: number }, place: number): boolean =>
      !reading.leftOut.has(place) && reading.tokens[token] !== tokens[token];
    return {
      ids,
      scores,
      replaces: reading.replaces,
      understood: understoodOf(index, reading),
      guessed: reading.guesses.size > 0 || reading.words.some(isRespelled),
      loosened: reading === typed ? null : loosenedOf(tokens, reading),
      missed: reading.missed ?? false,
    };
  }
  const nothing = {
    ids: NO_IDS,
    scores: index.noScores(),
    replaces: new Map(),
    guessed: false,
    loosened: null,
  };
  return { ...nothing, understood: understoodOf(index, typed), missed: true };
}
