import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';

/** One way to understand a line. The catalogue decides which of a line's readings name a part. */
export interface Reading {
  number: string;
  /** Null for a figure that cannot be ordered, such as 0 or 1.5. */
  quantity: number | null;
  /** The words beside the number. The reading holds only for a part that has them all in its name or brand. */
  words?: string[];
  /** Free text beside the number. It counts only if it asks for another part. */
  remark?: string;
  /** In `90210 2`, a part with the SKU 2 is no reason to order 90,210 of it. Such a reading never stands alone. */
  isFarFetched?: boolean;
}

const FIGURE = String.raw`[-−]?(?:0|[1-9]\d*)(?:(?:[.,]\d{3})+|[.,]\d+)?`;
const UNIT = String.raw`(?:pcs?|pieces?|units?|sets?|pairs?|kits?|ea|each|off|stk?|stück|stuks?)\.?`;
const TIMES = '[x×*]';
const LABEL = String.raw`(?:qty|quantity)[.:=]?\s*`;
const GAP = String.raw`(?:\s*[,;:=|]\s*|\s+[-–—]\s+|\s+)`;
const OPENER = String.raw`(?:for|and|plus|please|urgent|asap)\b`;

/**
 * The places that a quantity can have, the likeliest first. An X that touches the number is part of it, as in
 * `2 XR100` and `4X7-13440`, unless it is a small one that touches the quantity too.
 */
const FORMS = [
  new RegExp(`^(?<number>.+?)${GAP}(?:${TIMES}\\s*|${LABEL})(?<figure>${FIGURE})$`, 'i'),
  new RegExp(`^(?<figure>${FIGURE})\\s*(?:${TIMES}|${UNIT})${GAP}(?<number>.+)$`, 'i'),
  new RegExp(`^(?<figure>${FIGURE})(?:x|\\s*[×*])(?<number>\\S.*)$`),
  new RegExp(`^(?<number>.*\\S)(?:x|[×*]\\s*)(?<figure>${FIGURE})$`),
  new RegExp(`^(?<number>.+?)${GAP}(?<figure>${FIGURE})\\s*(?:${TIMES}|${UNIT})?$`, 'i'),
  new RegExp(`^(?<number>.+?)\\s*\\((?:${TIMES}|${LABEL})?(?<figure>${FIGURE})${TIMES}?\\)$`, 'i'),
  new RegExp(`^(?:${LABEL})?(?<figure>${FIGURE})${GAP}(?<number>.+)$`, 'i'),
  // A quantity with its sign shows where the number ends, so any remark may follow it.
  new RegExp(
    `^(?<number>.+?)\\s+${TIMES}(?<figure>${FIGURE})${GAP}(?<remark>(?:\\(?\\p{L}{3}|\\S{3,} x\\d).*)`,
    'iu',
  ),
  // Here only a bracket or a word such as "for" shows it. A few letters, as in `(RC)`, may belong to the number.
  new RegExp(
    `^(?<figure>${FIGURE})\\s*${TIMES}${GAP}(?<number>.+?)${GAP}(?<remark>(?:\\(?${OPENER}|\\(\\p{L}{4}).*)`,
    'iu',
  ),
  new RegExp(`^(?<number>\\S+)\\s+(?<figure>${FIGURE})${GAP}(?<words>\\D+)$`),
];
const QUANTITY_CELL = new RegExp(
  `^(?:${TIMES}\\s*)?([-−]?\\d+(?:[.,]\\d+)*|\\d{1,2}[ ']\\d{3})\\s*(?:${TIMES}|${UNIT})?$`,
  'i',
);
const MARKED_COUNT = new RegExp(
  `(?:^|[ (])(?:(?:${TIMES} ?|${LABEL})(\\d+)|(\\d+) ?(?:${TIMES}|${UNIT}))(?:$|[ ,.)])`,
  'i',
);
const SPELLED_COUNT = new RegExp(
  `^(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|(?:a )?dozen)(?: ${UNIT})?$`,
  'i',
);
const MOST_WORDS = 12;

/** The figure of a cell that holds nothing else, such as `2`, `1.5` or `3 pcs`. */
export function figureIn(cell: string): string | undefined {
  return QUANTITY_CELL.exec(cell)?.[1];
}

/** The figure that a sign or a unit marks among words, as in `Oil filter x4`. */
export function markedCountIn(text: string): string | undefined {
  const [, after, before] = MARKED_COUNT.exec(text) ?? [];
  return after ?? before;
}

/** What may be a quantity in a cell, such as `4`, `10 boxes`, `Oil filter x4` or `two`. */
export function countIn(cell: string): string | undefined {
  return (
    figureIn(cell) ?? markedCountIn(cell) ?? /^\d+(?= \D)/.exec(cell)?.[0] ?? SPELLED_COUNT.exec(cell)?.[0]
  );
}

export function isLikePrice(text: string): boolean {
  return /\d[.,]\d\d/.test(text);
}

/** `12.00` is twelve units, or the price of one. */
export function withPriceDoubt(reading: Reading, figure = ''): Reading[] {
  return reading.quantity !== null && isLikePrice(figure)
    ? [reading, { ...reading, quantity: 1 }]
    : [reading];
}

/** "1,000" and "1.000" give null, because they mean a thousand in one country and one in the next. */
export function quantityOf(figure = ''): number | null {
  const quantity = Number(/^(\d+)([.,]00?)?$/.exec(figure)?.[1]);
  return quantity >= 1 && quantity <= LIMITS.quantity ? quantity : null;
}

/** A reading of a line in which nothing says which figure is the quantity. */
export function unmarked(number: string, figure: string | undefined): Reading {
  const isFarFetched = /^\d+$/.test(number) && Number(figure) >= Math.max(100, Number(number));
  return { number, quantity: quantityOf(figure), isFarFetched };
}

/** `HF204 oil filter` can be HF204 with two words that describe it. */
function withWordsApart({ number, quantity, remark, words = [] }: Reading): Reading[] {
  const pieces = number.split(' ');
  if (pieces.length < 2 || pieces.length > MOST_WORDS || pieces.some(figureIn)) return [];
  return pieces.flatMap((piece, place) =>
    /\d/.test(piece)
      ? { number: piece, quantity, remark, words: [...words, ...pieces.toSpliced(place, 1)] }
      : [],
  );
}

/** Every way to split a typed line into a number and a quantity. The whole line is a number too. */
export function typedReadings(line: string): Reading[] {
  if (line.length > LIMITS.search) return [];
  const isMarked = /\p{L}/u.test(line.replace(/ x /i, '')) || /\d[×*]|[×*]\d/.test(line);
  const split = FORMS.flatMap((form): Reading[] => {
    const { number, figure, words, remark } = form.exec(line)?.groups ?? {};
    if (!number) return [];
    const reading = isMarked
      ? { number, quantity: quantityOf(figure), words: words?.split(' '), remark }
      : unmarked(number, figure);
    return withPriceDoubt(reading, figure);
  });
  const readings = [...split, { number: line, quantity: 1 }];
  return [...readings, ...readings.flatMap(withWordsApart)];
}
