import { hasDigit, wordsOf } from '../words.ts';
import type { Token } from './vocabulary.ts';

const END_OF_HEADING = /[,(]| (?:-|for|with) /i;
const COLLECTIVES = new Set(['kit', 'set', 'pair', 'pack', 'assembly', 'assy']);

/** The word that says what the part is: `chain` in "Drive Chain 520, Gold". */
export function kindOf(name: string): string {
  const words = wordsOf(name.split(END_OF_HEADING, 1)[0] ?? '');
  return words.findLast((word) => word.length > 2 && !hasDigit(word) && !COLLECTIVES.has(word)) ?? '';
}

/** The same as `pieced` gives for the tokens' text. */
export function piecedText(tokens: Token[]): string {
  let text = '';
  for (const { pieced } of tokens) if (pieced) text += text ? ` ${pieced}` : pieced;
  return text;
}

/** The tokens with a digit and their neighbours, since a number may be written as `ME 41372`. Each run is a line. */
export function numbersIn(tokens: Token[]): string {
  let [text, gap] = ['', ''];
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] as Token;
    if (!(token.hasDigit || tokens.at(Math.max(place - 1, 0))?.hasDigit || tokens.at(place + 1)?.hasDigit))
      gap = '\n';
    else if (token.pieced) {
      text += text ? gap + token.pieced : token.pieced;
      gap = ' ';
    }
  }
  return text;
}
