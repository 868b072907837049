import { fold, keyOf } from '@motorcycle-parts/shared/search/fold';
import type { Entry, Scope } from '../catalogue-index.ts';
import { findSpelling } from '../pieced-text.ts';
import { type Reading, readQuery } from '../reading.ts';
import { isTypoOf } from '../typos.ts';
import { hasDigit } from '../words.ts';

const LOOKALIKES: Record<string, string> = { o: '0', O: '0', i: '1', I: '1', 0: 'O', 1: 'I' };
/** In anything shorter a digit is taken as meant: 420 is a chain, not "42 O-Ring". */
const SHORTEST_WITH_LETTER = 5;
const SHORTEST_MODEL_WORD = 6;
const LONGEST_NUMBER = 40;

/** The token with O for 0 or I for 1, or the other way round: everywhere at once, then in one place at a time. */
function lookalikesOf(token: string): string[] {
  if (token.length > LONGEST_NUMBER) return [];
  const swap = (character: string): string => LOOKALIKES[character] ?? character;
  const isLong = keyOf(token).length >= SHORTEST_WITH_LETTER;
  const everywhere = [/o/gi, /[oi]/gi, ...(isLong ? [/0/g] : [])].map((some) => token.replace(some, swap));
  const singly = [...token.matchAll(isLong ? /[oi01]/gi : /[oi]/gi)].map(
    ({ 0: character, index }) => token.slice(0, index) + swap(character) + token.slice(index + 1),
  );
  return [...new Set([...everywhere, ...singly])].filter((other) => other !== token && hasDigit(other));
}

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
