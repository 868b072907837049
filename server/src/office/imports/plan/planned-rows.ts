import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Row, Table } from '../columns/table.ts';
import { bikeOf, type Entry, isEntry, type Repeat } from '../entries/entry.ts';
import { withoutNoise } from '../files/sheet.ts';
import { cellText } from '../values/text.ts';
import { bikesToWrite } from './add-to-lists.ts';
import { describeAdditions } from './changes.ts';
import type { Arrival } from './plan-arrivals.ts';
import type { Outcome } from './plan-part.ts';
import type { Write } from './write.ts';

export interface PlannedRow extends ImportRow {
  write?: Write;
  arrival?: Arrival;
  /** A refused row as the file has it, and the header that goes above it. */
  refused?: { header: number; cells: (string | number)[] };
}

interface Decided {
  outcomes: Map<Entry, Outcome>;
  arrivals: Map<Entry, Arrival>;
  leftOut: Set<Entry>;
  tables: Table[];
  currency: string;
}

function cellsOf({ cells }: Row): (string | number)[] {
  return Array.from(cells, (cell) => (typeof cell === 'number' ? withoutNoise(cell) : cellText(cell)));
}

function outcomeOf(line: Entry | Repeat, outcomes: Decided['outcomes']): Outcome | undefined {
  if (isEntry(line)) return outcomes.get(line);
  const after = outcomes.get(line.of)?.after;
  if (!after) return undefined;
  return line.isNew ? { action: 'update', bikes: [bikeOf(line)], after } : { action: 'unchanged', after };
}

/** What the preview shows of each row, and what applying it writes. */
export function* plannedRows(
  lines: (Entry | Repeat)[],
  { outcomes, arrivals, leftOut, tables, currency }: Decided,
): Generator<PlannedRow> {
  for (const line of lines) {
    const [entry, row] = isEntry(line) ? [line, line.item] : [line.of, line.row];
    const { reading, values, name, sku } = entry;
    const outcome = outcomeOf(line, outcomes);
    const { price, stock } = outcome?.after ?? values;
    const paid = outcome?.after.paid;
    const action = outcome?.action ?? (leftOut.has(entry) ? 'skip' : 'refuse');
    yield {
      sheet: tables.length > 1 ? reading.table.sheet : undefined,
      row: row.number,
      name: name || (outcome?.after.name ?? ''),
      sku,
      price: price === undefined ? null : toMajor(price, currency),
      yourPrice: paid !== undefined && paid !== price ? toMajor(paid, currency) : undefined,
      stock: stock ?? null,
      action,
      changes: [
        ...(outcome?.changes ?? []),
        ...describeAdditions(outcome?.bikes ?? [], outcome?.numbers ?? []),
      ],
      problems: (action !== 'skip' && entry.problems) || [],
      write: outcome?.lead?.addsBikes
        ? { ...outcome.write, fitment: bikesToWrite(outcome.lead.group.entries, outcomes) }
        : outcome?.write,
      arrival: arrivals.get(entry),
      refused:
        action === 'refuse' ? { header: tables.indexOf(reading.table), cells: cellsOf(row) } : undefined,
    };
  }
}
