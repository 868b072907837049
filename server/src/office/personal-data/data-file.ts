import { inChunks } from '../../platform/database/in-chunks.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { groupBy } from '../../platform/group-by.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { type AnyRow, type Cell, type Holding, readRows } from './holding.ts';
import { HOLDINGS } from './holdings.ts';
import type { Traced } from './traces.ts';

export const PARTS = HOLDINGS.filter(({ part }) => part);

const TEAM_NOTES = "The team's internal notes, if there are any. You can ask the shop for them.";
const GUEST_DATA =
  'What was left under this address without logging in. Confirm the address to have it included.';

/** Each holding's rows, oldest first, by the id of the record that they are under. The others are under null. */
type Found = Map<Holding, Map<Cell, AnyRow[]>>;

async function findRows(db: Database, person: Traced, byTeam: boolean): Promise<Found> {
  const found: Found = new Map();
  for (const holding of PARTS) {
    const rows = (await readRows(db, holding, person)).sort((a, b) => Number(a.id ?? 0) - Number(b.id ?? 0));
    const shown = rows.filter((row) => !holding.isLeftOut?.(row, { person, byTeam }));
    found.set(
      holding,
      groupBy(shown, (row) => (holding.under ? (row[holding.under[1]] ?? null) : null)),
    );
  }
  return found;
}

export function fieldName(column: string): string {
  return column === 'id' ? '_id' : column.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
}

function fieldOf({ as }: Holding, column: string, value: Cell, currency: string): [string, unknown] {
  const format = as?.[column] ?? (/(^|_)id$/.test(column) ? String : undefined);
  return [fieldName(column), format && value !== null ? format(value, currency) : value];
}

function recordOf(found: Found, holding: Holding, row: AnyRow, outerCurrency: string): object {
  const currency = String(row.currency ?? outerCurrency);
  const { personal = [], plain = [] } = holding;
  const fields = [...personal, ...plain].map((column) =>
    fieldOf(holding, column, row[column] ?? null, currency),
  );
  const lists = PARTS.filter(({ under }) => under?.[0] === holding.table).flatMap((inner) => {
    const rows = found.get(inner)?.get(row.id ?? null);
    return rows ? [[inner.part, rows.map((each) => recordOf(found, inner, each, currency))]] : [];
  });
  return { ...holding.adds?.read(row, currency), ...Object.fromEntries([...fields, ...lists]) };
}

/** The file is written a few records at a time, because a workshop's may have thousands of orders. */
async function* piecesOf(head: { currency: string }, found: Found): AsyncGenerator<string> {
  yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
  for (const [holding, groups] of found) {
    const rows = groups.get(null);
    if (!rows) continue;
    let before = `,\n  "${holding.part}": [`;
    for await (const chunk of inChunks(rows)) {
      const records = chunk.map((row) => recordOf(found, holding, row, head.currency));
      yield before + JSON.stringify(records, null, 2).slice(1, -2).replaceAll('\n', '\n  ');
      before = ',';
    }
    yield '\n  ]';
  }
  yield '\n}\n';
}

/** All that is held about her, as indented JSON. Only the team's copy has what was written for the team alone. */
export async function dataFile(
  db: Database,
  person: Traced,
  { email, byTeam }: { email: string; byTeam: boolean },
): Promise<AsyncGenerator<string>> {
  const leftOut = [...(byTeam ? [] : [TEAM_NOTES]), ...(person.email ? [] : [GUEST_DATA])];
  return readAtOneMoment(db, async (trx) => {
    const head = { email, madeAt: now(), currency: await shopCurrency(trx), leftOut };
    return piecesOf(head, await findRows(trx, person, byTeam));
  });
}
