import { fold, keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { readYear } from '../../fitment/read-years.ts';
import type { Scope } from '../catalogue-index.ts';
import { lookalikesOf } from '../lookalikes.ts';
import { findSpelling } from '../pieced-text.ts';
import { type Reading, readQuery } from '../reading.ts';
import { isTypoOf } from '../typos.ts';
import { hasDigit } from '../words.ts';

const SHORTEST_MODEL_WORD = 6;

function modelWordLike({ index }: Scope, word: string): string | undefined {
  if (word.length < SHORTEST_MODEL_WORD) return undefined;
  const stretches = [...index.models.names.byStretch.keys()];
  return stretches.find((key) => key.length <= word.length + 1 && !hasDigit(key) && isTypoOf(word, key));
}

/** Reads `08` or `'98` beside a model as a year. A plain 15 is left alone, since it may count a sprocket's teeth. */
function yearLike({ bike }: Reading, token: string): string | undefined {
  if (!bike || bike.named === 'make' || bike.year !== null || !/^(?:['‘’]\d|0)\d$/.test(token))
    return undefined;
  return readYear(token)?.toString();
}

/** Tests whether some part or model has the token's letters and digits, however they are spaced or punctuated. */
function isSpelled({ index, shown }: Scope, token: string): boolean {
  const key = keyOf(token);
  const spells = (id: number, field: 'numbers' | 'name' | 'notes'): boolean =>
    findSpelling(index.parts.text(id, field), key) !== undefined;
  const inNumbers = (id: number): boolean =>
    (shown(id) || index.parts.supersededBy(id) !== 0) && spells(id, 'numbers');
  const inText = (id: number): boolean => shown(id) && (spells(id, 'name') || spells(id, 'notes'));
  return (
    index.models.names.byStretch.has(key) ||
    index.maySpell(index.numbers, key, 'number').some(inNumbers) ||
    index.maySpell(index.words, key, 'number').some(inText)
  );
}

/**
 * Reads the query again after respelling the numbers, models and years that the shop lacks, such as O typed for 0 or
 * `08` for 2008. Gives undefined if nothing could be respelled.
 */
export function respellTokens(scope: Scope, reading: Reading): Reading | undefined {
  const tokens = reading.tokens.map((token, place) => {
    const places = [...reading.words.keys()].filter((each) => reading.words[each]?.token === place);
    if (places.every((each) => reading.bike?.places.has(each))) return token;
    const year = yearLike(reading, token);
    if (year) return year;
    if (hasDigit(token)) return [token, ...lookalikesOf(token)].find((one) => isSpelled(scope, one)) ?? token;
    const isUnknown = places.every((each) => reading.unknown[each]);
    return (isUnknown && modelWordLike(scope, fold(token))) || token;
  });
  const isChanged = tokens.some((token, place) => token !== reading.tokens[place]);
  return isChanged ? readQuery(scope, tokens) : undefined;
}
