import type {
  Answers,
  ImportRow,
  Question,
  Report,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { latestRevision } from '../../../catalogue/parts/revision.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { Remembered } from '../columns/remember-columns.ts';
import type { Entry } from '../entries/entry.ts';
import { withoutNoise } from '../files/sheet.ts';
import { digestOf, firstPreviewed } from '../first-preview.ts';
import { readFile } from '../read-file.ts';
import { readShopTerms, type ShopTerms } from '../shop-terms.ts';
import { cellText } from '../values/text.ts';
import { rowList } from './group-entries.ts';
import { knownParts } from './known-parts.ts';
import { matchParts } from './match-parts.ts';
import { planGroups } from './plan-groups.ts';
import type { Write } from './plan-part.ts';
import { warnOfPriceMoves } from './price-moves.ts';

export interface PlannedRow extends ImportRow {
  write?: Write;
  /** A refused row as the file has it, and the header that goes above it. */
  refused?: { header: number; cells: (string | number)[] };
}

export interface Plan {
  report: Report;
  /** In the file's order. Made as they are asked for, since there can be half a million. */
  rows(): Generator<PlannedRow>;
  headers: string[][];
  remember: Remembered;
  /** The plan holds only while the catalogue is at this revision, and on these terms. */
  revision: number;
  terms: ShopTerms;
  currency: string;
  digest: string;
}

function stockQuestion(blank: Entry[]): Question {
  const column = blank[0]?.reading.chosen.get('stock')?.[0]?.name;
  const parts = blank.length === 1 ? '1 new part' : `${blank.length} new parts`;
  const cause = column
    ? `"${column}" is blank for ${parts} (row${blank[1] ? 's' : ''} ${rowList(blank)})`
    : `No stock column was found, and the file has ${parts}`;
  return {
    about: 'stock',
    message: `${cause}. Blank stock is not zero: what is the starting quantity?`,
    choices: [],
  };
}

/** Works out all that importing a file would do, and changes no part. */
export async function planImport(db: Database, bytes: Buffer, answers: Answers): Promise<Plan> {
  const revision = await latestRevision(db);
  const terms = await readShopTerms(db);
  const { currency } = terms;
  const digest = digestOf(bytes);
  const previewedAt = await firstPreviewed(db, digest);
  const { entries, questionsIfNew, remember, notes, ...read } = await readFile(db, bytes, answers, terms);
  const known = await knownParts(db);
  const groups = matchParts(entries, known);
  const outcomes = await planGroups(db, groups, { known, currency, answers, previewedAt });
  warnOfPriceMoves(
    [...outcomes].flatMap(([entry, { priceMove: by }]) => (by === undefined ? [] : { entry, by })),
  );
  const newerInShop = [...outcomes.values()].filter(({ keptNewer }) => keptNewer).length;
  const report: Report = { ...read, notes: notes(), newerInShop };

  if (groups.filter(({ part }) => !part).length > groups.length / 2)
    report.questions.push(...questionsIfNew.slice(0, 2));
  const blank = entries.filter(
    (entry) => outcomes.get(entry)?.action === 'create' && outcomes.get(entry)?.after.stock === undefined,
  );
  if (blank.length > 0) report.questions.push(stockQuestion(blank));

  const tables = [...new Set(entries.map(({ reading }) => reading.table))];
  function* rows(): Generator<PlannedRow> {
    for (const entry of entries) {
      const { item, reading, values, name, sku } = entry;
      const outcome = outcomes.get(entry);
      const { price, stock } = outcome?.after ?? values;
      const cells = outcome
        ? []
        : Array.from(item.cells, (cell) => (typeof cell === 'number' ? withoutNoise(cell) : cellText(cell)));
      yield {
        ...(tables.length > 1 && { sheet: reading.table.sheet }),
        row: item.number,
        name: name || (outcome?.after.name ?? ''),
        sku,
        price: price === undefined ? null : toMajor(price, currency),
        stock: stock ?? null,
        action: outcome?.action ?? 'refuse',
        changes: outcome?.changes ?? [],
        problems: entry.problems ?? [],
        write: outcome?.write,
        refused: outcome ? undefined : { header: tables.indexOf(reading.table), cells },
      };
    }
  }
  const headers = tables.map(({ columns }) => columns.map(({ header }) => header));
  return { report, rows, headers, remember, revision, terms, currency, digest };
}
