import { scannedForms } from '@motorcycle-parts/shared/catalogue/parts/barcode';
import type { PartDetails } from './blocks/read-records.ts';
import { pieced, piecesIn } from './pieced-text.ts';
import { hasDigit, wordsOf } from './words.ts';

/** What is kept of a part's text, to check the order of words and the spelling of numbers. */
interface Wording {
  /** The name as runs of letters and of digits (see `pieced`): "Bearing 6004/2RS" is `bearing 6004-2-rs`. */
  name: string;
  /** Whatever may be a number in the family, the option and the description, in the same form as `name`. */
  notes: string;
  /** The part's numbers and barcode, one to a line, in the form `6004-2-rs`. The first line is the SKU, and may be empty. */
  numbers: string;
  /** The word that says what the part is: `chain` in "Drive Chain 520, Gold". */
  kind: string;
}

const END_OF_HEADING = /[,(]| (?:-|for|with) /i;
const COLLECTIVES = new Set(['kit', 'set', 'pair', 'pack', 'assembly', 'assy']);

function kindOf(name: string): string {
  const words = wordsOf(name.split(END_OF_HEADING, 1)[0] ?? '');
  return words.findLast((word) => word.length > 2 && !hasDigit(word) && !COLLECTIVES.has(word)) ?? '';
}

/** The words with a digit and their neighbours, since a number may be written as `ME 41372`. */
function numbersIn(text: string): string {
  if (!hasDigit(text)) return '';
  const kept = text
    .split(/\s+/)
    .map((word, place, words) => (hasDigit(`${words[place - 1]}${word}${words[place + 1]}`) ? word : '\n'));
  return kept.join(' ').split('\n').map(pieced).filter(Boolean).join('\n');
}

export function wordingOf(part: PartDetails, description: string, numbers: string[]): Wording {
  return {
    name: pieced(part.name),
    notes: numbersIn(`${part.family} ${part.option_label} ${description}`),
    numbers: [part.sku, ...numbers, ...scannedForms(part.barcode)]
      .map((number) => piecesIn(number).join('-'))
      .join('\n'),
    kind: kindOf(part.name),
  };
}
