import type { Scope } from '../catalogue-index.ts';
import { type Reading, withEagerBike } from '../reading.ts';
import { MOST_WORDS } from '../words.ts';
import { guessKnownWords, guessUnknownWords } from './guess-words.ts';
import { leaveOutWords } from './leave-out.ts';
import { respellTokens } from './respell-tokens.ts';
import { numbersAlone, withoutFillers, withoutMake } from './tokens.ts';

/** Yields readings that drop only filler words. Returns the loosest one, for the later steps to start from. */
function* closeSteps(scope: Scope, reading: Reading): Generator<Reading[], Reading> {
  const eager = withEagerBike(scope, reading);
  yield eager;
  const loosen = (each: Reading): Reading => guessUnknownWords(scope, withoutFillers(each));
  const loosest = loosen(reading);
  if (loosest !== reading) yield [loosest];
  yield eager.map(loosen);
  return loosest;
}

/** Ever looser readings of a query. The search stops at the first step that finds a part, and takes its best. */
export function* looseningSteps(scope: Scope, typed: Reading, mayLeaveOut: boolean): Generator<Reading[]> {
  yield [typed];
  if (typed.words.length > MOST_WORDS) return;
  let reading = yield* closeSteps(scope, typed);
  const respelled = respellTokens(scope, typed);
  if (respelled) {
    yield [respelled];
    reading = yield* closeSteps(scope, respelled);
  }
  for (const alone of numbersAlone(reading)) yield [alone];
  yield guessKnownWords(scope, reading);
  if (!mayLeaveOut) return;
  yield withoutMake(reading);
  yield* leaveOutWords(scope, reading);
}
