import type { DeliveryNote, FoundPart } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { findByCodes } from '../../buying/receipts/find-by-code.ts';
import type { Database } from '../../platform/database/tables.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { isTotal } from '../imports/values/non-rows.ts';
import { readNumber } from '../imports/values/numbers.ts';
import type { ListFile } from '../list-imports/list-report.ts';

type Rows = ListFile['rows'];

const MOST_ROWS = 2 * LIMITS.purchaseLines;
const MOST_COLUMNS = 40;

/** A note may have both what was ordered and what was sent, so the names of the second are tried first. */
const QUANTITY_NAMES = [
  /^(qty|quantity|units)?(delivered|shipped|supplied|sent|despatched|dispatched|received)(qty|quantity)?$|^(geliefert|liefermenge|geleverd|livre)$/,
  /^(qty|quantity|units|pcs|pieces|count|menge|anzahl|stuck|aantal|quantite|qte|cantidad|quantita|qta)$/,
];
const OTHER_FIGURES = /price|cost|total|amount|order|^(pos|position|line|no|nr)$|preis|prijs|prix|bestel/;

const unreadable = (message: string): Refusal => new Refusal(400, 'unreadable_file', message);

/** "1,000" and "1.000" are refused, because they mean a thousand in one country and one in the next. */
function unitsIn(cell = ''): number | null {
  const written = readNumber(cell, 'count');
  const units = written && !written.doubtful ? written.values['.'] : -1;
  return Number.isInteger(units) && units >= 0 && units <= LIMITS.quantity ? units : null;
}

/** A typed line has only a space between the number and the quantity. */
function withTypedLinesSplit(rows: Rows): Rows {
  return rows.map(({ row, cells }) => {
    const typed = cells.length === 1 && /^(.+?)\s+(?:x\s*)?(\d+)$/i.exec(cells[0] ?? '');
    return { row, cells: typed ? typed.slice(1) : cells.slice(0, MOST_COLUMNS) };
  });
}

function codeColumnOf(rows: Rows, partsOf: (code: string) => FoundPart[]): number {
  const known = Array.from(
    { length: MOST_COLUMNS },
    (_, column) => rows.filter(({ cells }) => partsOf(cells[column] ?? '').length > 0).length,
  );
  const most = Math.max(...known);
  if (most === 0)
    throw unreadable("No row has the barcode, the SKU or a supplier's number of one of your parts.");
  return known.indexOf(most);
}

/** By its name. Without one, only a column that cannot be mistaken for another is taken. */
function quantityColumnOf(
  above: Rows,
  known: Rows,
  codeColumn: number,
): { column: number; headerRow: number } {
  for (const name of QUANTITY_NAMES) {
    for (const { row, cells } of above.toReversed()) {
      const column = cells.findIndex((cell) => name.test(keyOf(cell)));
      if (column >= 0) return { column, headerRow: row };
    }
  }
  const [column, other] = [...Array(MOST_COLUMNS).keys()].filter(
    (each) =>
      each !== codeColumn &&
      known.some(({ cells }) => unitsIn(cells[each]) !== null) &&
      !above.some(({ cells }) => OTHER_FIGURES.test(keyOf(cells[each] ?? ''))),
  );
  if (column === undefined || other !== undefined)
    throw unreadable('It is not clear which column has the quantities. Put "Quantity" above it.');
  return { column, headerRow: 0 };
}

/** Total is also a brand of oil, but such a row has a number as well. */
function isSum(cells: string[], codeColumn: number): boolean {
  return isTotal(cells) && !/\d/.test(cells[codeColumn] ?? '');
}

/** Finds the parts and quantities of a delivery note. It changes nothing. */
export async function readDeliveryNote(db: Database, file: ListFile): Promise<DeliveryNote> {
  if (file.rows.length > MOST_ROWS) throw unreadable(`A delivery note can have at most ${MOST_ROWS} rows.`);
  const rows = withTypedLinesSplit(file.rows);
  const codes = new Set(rows.flatMap(({ cells }) => cells).filter((cell) => cell.length <= LIMITS.sku));
  const partsOf = await findByCodes(db, [...codes]);
  const codeColumn = codeColumnOf(rows, partsOf);
  const known = rows.filter(({ cells }) => partsOf(cells[codeColumn] ?? '').length > 0);
  const above = rows.filter(({ row }) => row < (known[0]?.row ?? 0));
  const { column, headerRow } = quantityColumnOf(above, known, codeColumn);
  return {
    rows: rows
      .filter(({ row, cells }) => row > headerRow && !isSum(cells, codeColumn))
      .map(({ row, cells }) => {
        const code = (cells[codeColumn] ?? '').slice(0, LIMITS.search);
        return { row, code, quantity: unitsIn(cells[column]), parts: partsOf(code) };
      })
      .filter(({ code, quantity }) => code || quantity),
  };
}
