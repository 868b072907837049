import { fold, keyOf } from '@motorcycle-parts/shared/search/fold';
import type { Entry, Scope } from '../catalogue-index.ts';
import { lookalikesOf } from '../lookalikes.ts';
import { findSpelling } from '../pieced-text.ts';
import { type Reading, readQuery } from '../reading.ts';
import { isTypoOf } from '../typos.ts';
import { hasDigit } from '../words.ts';

const SHORTEST_MODEL_WORD = 6;

function modelWordLike({ index }: Scope, word: string): string | undefined {
  if (word.length < SHORTEST_MODEL_WORD) return undefined;
  const stretches = [...index.models.byStretch.keys()];
  return stretches.find((key) => key.length <= word.length + 1 && !hasDigit(key) && isTypoOf(word, key));
}

/** Whether some part or model spells the token, in whatever pieces. */
function isSpelled({ index, shown }: Scope, token: string): boolean {
  const key = keyOf(token);
  const inNumbers = (part: Entry): boolean =>
    (shown(part) || part.supersededBy !== null) && findSpelling(part.numbers, key) !== undefined;
  const inText = (part: Entry): boolean =>
    shown(part) && (findSpelling(part.name, key) ?? findSpelling(part.notes, key)) !== undefined;
  return (
    index.models.byStretch.has(key) ||
    index.maySpell(index.numbers, key, 'number').some(inNumbers) ||
    index.maySpell(index.words, key, 'number').some(inText)
  );
}

/** Reads the query again with each number or model that the shop lacks spelled as the shop has it, if there is one. */
export function respellTokens(scope: Scope, reading: Reading): Reading | undefined {
  const tokens = reading.tokens.map((token, place) => {
    const places = [...reading.words.keys()].filter((each) => reading.words[each]?.token === place);
    if (places.every((each) => reading.bike?.places.has(each))) return token;
    if (hasDigit(token)) return [token, ...lookalikesOf(token)].find((one) => isSpelled(scope, one)) ?? token;
    const isUnknown = places.every((each) => reading.unknown[each]);
    return (isUnknown && modelWordLike(scope, fold(token))) || token;
  });
  const isChanged = tokens.some((token, place) => token !== reading.tokens[place]);
  return isChanged ? readQuery(scope, tokens) : undefined;
}
