import { fold, keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { figureIn } from './readings.ts';
import { filledCells, type Row } from './rows.ts';

/** What a table's columns hold, by their places. */
export interface Columns {
  /** Empty if any column may have the number. */
  numbers: number[];
  quantity?: number;
  /** Whether a header says where the quantities are. */
  isNamed?: boolean;
  /** Prices, positions and other figures that are neither. */
  ignored: number[];
  /** Figures that may be quantities or not, such as those under "Total". */
  doubtful: number[];
}

export const UNNAMED: Columns = { numbers: [], ignored: [], doubtful: [] };

// These match a cell's key, which has no case, accents, spaces or signs.
const THING = 'part|item|article|product|stock|catalogue|order|oem?|artikel|teile?|bestell|onderdeel';
const NUMBER = `(?:${THING})(?:no|nr|num|number|nummer|code|ref)s?|skus?|oem|mpn|ean(?:13)?|upc|gtin|barcode|artnr`;
/** Such a column may as well hold names or positions. */
const LOOSE_NUMBER = `${THING}|parts|number|nummer|code|ref|reference|referencia|codice|codigo`;
const QUANTITY =
  '(?:total|(?:re)?order|restock)?(?:qty|quantity|quantities|units)(?:total|ordered|required|needed|wanted|to(?:re)?order|torestock)?|(?:to)?restock|toorder|pcs|pieces|count|howmany|(?:bestell)?menge|anzahl|stuck|stk|aantal|quantite|qte|cantidad|quantita|qta';

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const IS_NUMBER = whole(NUMBER);
const IS_QUANTITY = whole(QUANTITY);
const IS_NAME = whole(`${NUMBER}|${LOOSE_NUMBER}|${QUANTITY}`);
const TYPED_HEADER = whole(`(?:${NUMBER}|${LOOSE_NUMBER}|${QUANTITY}|description|name)+`);
const OTHER_FIGURES = /price|cost|weight|year|preis|prijs|prix|^(pos|position|line|row|id)$/;
const DOUBTFUL_FIGURES = /total|stock$|^(no|nr)$/;
const TOTAL = whole('(sub|grand)?total|sum|summe|gesamt|totaal');
const TITLE_WORD = /\b(orders?|list|parts|bestellung|bestelling|commande|pedido|ordine)\b/;

function placesOf(keys: string[], name: RegExp): number[] {
  return keys.flatMap((key, place) => (name.test(key) ? place : []));
}

/** The columns, if the row names them. */
export function headerOf(row: Row, namesPart: (row: Row) => boolean): Columns | undefined {
  if (row.cells.some(figureIn)) return undefined;
  if (row.cells.length === 1) {
    const isHeader = /^\D{1,40}$/.test(row.line) && TYPED_HEADER.test(keyOf(row.line));
    return isHeader && !namesPart(row) ? UNNAMED : undefined;
  }
  const keys = row.cells.map(keyOf);
  // "Part number, ABC123" is a line with a label, and not a header.
  const hasValues = row.cells.some((cell, place) => /\d/.test(cell) && !IS_NAME.test(keys[place] ?? ''));
  const names = placesOf(keys, IS_NAME).length;
  if (names < (hasValues ? 2 : 1) || namesPart(row)) return undefined;
  const [quantity, another] = placesOf(keys, IS_QUANTITY);
  const isNamed = quantity !== undefined && another === undefined;
  return {
    isNamed,
    numbers: placesOf(keys, IS_NUMBER),
    quantity: isNamed ? quantity : undefined,
    ignored: placesOf(keys, OTHER_FIGURES),
    doubtful: placesOf(keys, DOUBTFUL_FIGURES).filter((place) => !IS_QUANTITY.test(keys[place] ?? '')),
  };
}

/** A sum below a table, or a line such as "Front brake:" that says what follows. */
export function isCaption(row: Row): boolean {
  const [first = '', second] = filledCells(row);
  return second === undefined ? first.endsWith(':') : TOTAL.test(keyOf(first));
}

/** Whether a row at the very top is a title. One that could be a number is not, so that it is reported as unknown. */
export function isTitle(row: Row, isAboveTable: boolean): boolean {
  const words = fold(row.line).split(' ');
  if (row.hasTabs && filledCells(row).length > 1) return false;
  if (words.some((word) => /\d/.test(word) && /\p{L}/u.test(word))) return false;
  return TITLE_WORD.test(words.join(' ')) || (isAboveTable && !/\d/.test(row.line));
}
