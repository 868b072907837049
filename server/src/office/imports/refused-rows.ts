import type { Database } from '../../platform/database/tables.ts';
import { type Cell, csvText } from '../../platform/http/csv.ts';
import { storedRows } from './batches.ts';
import { planOf } from './import-records.ts';
import type { ImportRecord } from './import-tables.ts';

/** The refused rows under the file's own column names, so that they can be corrected and imported. */
export async function* refusedCsv(db: Database, record: ImportRecord): AsyncGenerator<string> {
  const headers = planOf(record)?.headers ?? [];
  const headed = (names: Cell[]): Cell[] => ['Row', 'Problem', ...names];
  let current = 0;
  yield csvText([headed(headers[current] ?? [])]);
  for await (const rows of storedRows(db, record.id, 'refuse')) {
    const lines: Cell[][] = [];
    for (const { row, problems, refused, sku, name } of rows) {
      if (refused && refused.header !== current) {
        current = refused.header;
        lines.push([], headed(headers[current] ?? []));
      }
      const reasons = problems
        .map(({ column, message }) => (column ? `${column}: ${message}` : message))
        .join(' ');
      // A row that was refused only while applying has not kept its cells.
      const cells = refused?.cells ?? [];
      const padding = (headers[current] ?? []).slice(cells.length).map(() => '');
      lines.push([row, refused ? reasons : `${sku || name}: ${reasons}`, ...cells, ...padding]);
    }
    yield csvText(lines, false);
  }
}
