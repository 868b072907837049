import { unusedColumns } from '@motorcycle-parts/shared/office/imports/column-choices';
import type { Answers, Question, Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { SupplierRow } from '../../../buying/suppliers/supplier-tables.ts';
import { readMerges, respellBy } from '../../../catalogue/fitment/merged-models.ts';
import { latestEdit } from '../../../catalogue/picture-copies/copy-revisions.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { Remembered } from '../columns/remember-columns.ts';
import { listsDelivery } from '../delivery-notes.ts';
import { type Entry, isEntry, rowCount } from '../entries/entry.ts';
import { readSheets, type Sheets } from '../files/read-sheets.ts';
import { digestOf, firstPreviewed } from '../first-preview.ts';
import { type OldCategory, oldCategoriesOf } from '../old-categories.ts';
import { readFile } from '../read-file.ts';
import { readShopTerms, type ShopTerms } from '../shop-terms.ts';
import { matchSupplierRows } from '../supplier-lists/match-supplier-rows.ts';
import { planSupplierList, supplierOf } from '../supplier-lists/plan-supplier-list.ts';
import type { Group } from './group-entries.ts';
import { rowList } from './group-entries.ts';
import { knownParts } from './known-parts.ts';
import { fieldsGiven, isUnknown, limitUpdates } from './limit-updates.ts';
import { matchParts } from './match-parts.ts';
import { matchReplacements } from './match-replacements.ts';
import { planArrivals } from './plan-arrivals.ts';
import { completePaths } from './plan-categories.ts';
import { planGroups } from './plan-groups.ts';
import { noteStrangePictures } from './plan-pictures.ts';
import { type PlannedRow, plannedRows } from './planned-rows.ts';
import { warnOfPriceMoves } from './price-moves.ts';

export interface Plan {
  report: Report;
  /** In the file's order. Made as they are asked for, since there can be half a million. */
  rows(): Generator<PlannedRow>;
  headers: string[][];
  remember: Remembered;
  /** A plan that an earlier release stored has none. */
  oldCategories?: OldCategory[];
  /** The plan holds only while the catalogue is at this revision, and on these terms. */
  revision: number;
  terms: ShopTerms;
  currency: string;
  digest: string;
  /** For a supplier's list, which holds only while the markup rule is this one. */
  supplier?: Pick<SupplierRow, 'id' | 'markup'>;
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

/** A known part's prices are converted by its own tax class, unless the row gives it another. */
function retaxKnownParts(groups: Group[], allowed: Answers['updateFields']): void {
  const mayChange = allowed?.includes('taxClass') ?? true;
  for (const { entries, part } of groups) {
    for (const { retax, values } of entries)
      if (!mayChange || values.taxClass === undefined) retax?.(part?.taxClass ?? '');
  }
}

/** Works out all that importing a file would do, and changes no part. It loads the file itself, so that it can free it. */
export async function planImport(db: Database, load: () => Promise<Buffer>, answers: Answers): Promise<Plan> {
  const revision = await latestEdit(db);
  const terms = await readShopTerms(db);
  const { currency, timeZone } = terms;
  const supplier = await supplierOf(db, answers);
  let [digest, previewedAt] = ['', ''];
  async function sheetsOf(): Promise<Sheets> {
    const bytes = await load();
    digest = digestOf(bytes);
    previewedAt = await firstPreviewed(db, digest);
    return readSheets(bytes, answers.encoding);
  }
  const { lines, questionsIfNew, remember, notes, ...read } = await readFile(db, sheetsOf, answers, terms);
  const entries = lines.filter(isEntry);
  const respell = respellBy(await readMerges(db));
  for (const line of lines) {
    if (isEntry(line)) line.fitment &&= line.fitment.map(respell);
    else line.model = respell(line.model);
  }
  const known = await knownParts(db);
  const matched = supplier
    ? await matchSupplierRows(db, entries, supplier.id, known)
    : matchParts(entries, known);
  const updateOnly = supplier ? !answers.addParts : answers.updateOnly;
  const groups = updateOnly ? matched.filter((group) => !isUnknown(group)) : matched;
  const leftOut = new Set(updateOnly ? matched.filter(isUnknown).flatMap((group) => group.entries) : []);
  const updates = groups.filter(({ part }) => part);
  const updating = updates.flatMap((group) => group.entries);
  const givenFields = supplier ? [] : fieldsGiven(updating);
  const oldCategories = oldCategoriesOf(entries);
  retaxKnownParts(updates, answers.updateFields);
  if (supplier)
    read.questions.push(...(await planSupplierList(db, groups, { supplier, known, terms, answers })));
  else if (answers.updateFields) limitUpdates(updating, answers.updateFields);
  completePaths(groups);
  noteStrangePictures(groups);
  matchReplacements(groups, known);
  const outcomes = await planGroups(db, groups, { known, currency, timeZone, answers, previewedAt });
  warnOfPriceMoves([...outcomes.values()].flatMap(({ priceMove }) => priceMove ?? []));
  const newerInShop = [...outcomes.values()].filter(({ keptNewer }) => keptNewer).length;
  const { byEntry: arrivals, ...arriving } = await planArrivals(db, outcomes);
  const recounted = [...outcomes].filter(([, { write }]) => write?.id && write.stock !== undefined);
  const recounting = new Set(recounted.map(([{ reading }]) => reading.table));
  const report: Report = {
    ...read,
    ...arriving,
    notes: notes(),
    newerInShop,
    unusedColumns: unusedColumns(read.layouts),
    knownParts: updates.length,
    givenFields,
    leftOut: rowCount(leftOut),
    replacedCounts: recounted.length,
    isDeliveryNote: [...recounting].some(listsDelivery),
  };

  if (!updateOnly && updates.length < groups.length / 2) report.questions.push(...questionsIfNew.slice(0, 2));
  const blank = entries.filter(
    (entry) => outcomes.get(entry)?.action === 'create' && outcomes.get(entry)?.after.stock === undefined,
  );
  if (blank.length > 0) report.questions.push(stockQuestion(blank));

  const tables = [...new Set(entries.map(({ reading }) => reading.table))];
  const headers = tables.map(({ columns }) => columns.map(({ header }) => header));
  return {
    report,
    rows: () => plannedRows(lines, { outcomes, arrivals, leftOut, tables, currency }),
    headers,
    remember,
    oldCategories,
    revision,
    terms,
    currency,
    digest,
    ...(supplier && { supplier: { id: supplier.id, markup: supplier.markup } }),
  };
}
