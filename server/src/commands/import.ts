import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Answers, ImportRow, Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { storeBlocks } from '../catalogue/search/blocks/stored-blocks.ts';
import { applyImport, beginApplying, importBeingApplied } from '../office/imports/apply-import.ts';
import { batchCounts, storedRows } from '../office/imports/batches.ts';
import { addImport, findImport } from '../office/imports/import-records.ts';
import type { ImportRecord } from '../office/imports/import-tables.ts';
import { SupplierNames } from '../office/imports/own-format/supplier-names.ts';
import { planImport } from '../office/imports/plan/plan-import.ts';
import { storePlan } from '../office/imports/store-plan.ts';
import { openShop } from '../open-shop.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import type { Database } from '../platform/database/tables.ts';
import { Refusal } from '../platform/http/refusal.ts';
import { FRUGAL_HEAP } from '../platform/jobs/in-worker.ts';
import { readConfig } from '../read-config.ts';
import { answersOf, askWithFlag, type ImportOptions } from './import-options.ts';
import { printJson, printText } from './import-output.ts';
import { Summary } from './import-summary.ts';
import { readInput } from './read-input.ts';

const EXIT_WITH_QUESTION = 2;
/** Milliseconds. The next start has to index only what was written since, even if this process is killed. */
const STORE_INDEX_EVERY = 6000;

interface Result {
  report: Report;
  rows: Iterable<ImportRow> | AsyncIterable<ImportRow>;
  /** Set when the plan has been stored, to be applied. */
  id?: number;
  /** Of the stored rows, which spares reading them again. */
  summary?: Summary;
}

/** The import has not failed if this does, since the next start makes up for it. */
async function storeIndex(db: Database): Promise<void> {
  await storeBlocks(db).catch((error: Error) =>
    console.error(`The search index was not stored: ${error.message}`),
  );
}

async function applyWithProgress(db: Database, record: ImportRecord): Promise<void> {
  const batches = (await batchCounts(db, record.id)).length;
  let done = record.next_batch;
  const show = (text: string): boolean =>
    process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(20)}\r`);
  let storedAt = performance.now();
  await applyImport(db, record, undefined, async () => {
    show(`Applying: ${Math.floor((100 * ++done) / batches)}%`);
    if (performance.now() - storedAt < STORE_INDEX_EVERY) return;
    await storeIndex(db);
    storedAt = performance.now();
  });
  await storeIndex(db);
  show('');
  const { status, error } = await findImport(db, record.id);
  if (status === 'failed') throw new OperatorError(error);
}

async function* rowsOf(db: Database, id: number): AsyncGenerator<ImportRow> {
  for await (const rows of storedRows(db, id)) yield* rows;
}

/** This is a separate function so that the file and its plan can be freed from memory before applying starts. */
async function preview(db: Database, file: string, answers: Answers, toApply: boolean): Promise<Result> {
  const plan = await planImport(db, () => readInput(file, IMPORT_LIMITS.fileBytes, FILE_TOO_LARGE), answers);
  const { report } = plan;
  if (!toApply || report.questions.length > 0) return { report, rows: plan.rows() };
  const record = await addImport(db, basename(file), answers, null);
  const summary = new Summary();
  function* rows(): ReturnType<typeof plan.rows> {
    for (const row of plan.rows()) {
      summary.add(row);
      yield row;
    }
  }
  await storePlan(db, record, { ...plan, rows });
  return { report, rows: rowsOf(db, record.id), id: record.id, summary };
}

/** Applying changes the stored rows only by refusing some. */
async function summaryOf(db: Database, { rows, id, summary }: Result): Promise<Summary> {
  const refused = id && sum(await batchCounts(db, id), (batch) => batch.refuse_rows);
  return summary && summary.counts.refuse === refused ? summary : Summary.of(rows);
}

async function supplierNamed(db: Database, name: string): Promise<string> {
  const suppliers = await SupplierNames.read(db);
  const ids = suppliers.idsOf(name.trim());
  if (ids.length === 0)
    throw new OperatorError(`There is no supplier "${name}". Add it in the back office first.`);
  if (ids.length > 1)
    throw new OperatorError(
      `--supplier must be one of ${ids.map((id) => `"${suppliers.nameOf(id)}"`).join(', ')}.`,
    );
  return String(ids[0]);
}

async function run(db: Database, file: string, options: ImportOptions): Promise<void> {
  const answers = answersOf(options);
  if (options.supplier !== undefined) answers.supplierId = await supplierNamed(db, options.supplier);
  else if (answers.addParts || answers.reprice)
    throw new OperatorError('--add-parts and --reprice go with --supplier.');
  const unfinished = options.apply && (await importBeingApplied(db));
  if (unfinished) {
    console.error(`Finishing the import of ${unfinished.file_name} first.`);
    await applyWithProgress(db, unfinished);
  }
  const result = await preview(db, file, answers, Boolean(options.apply));
  const { report, rows, id } = result;
  if (id) await applyWithProgress(db, await beginApplying(db, id, null));

  const isAsking = report.questions.length > 0;
  const closing = id ? 'Applied.' : 'This is a preview: add --apply to import.';
  await (options.json
    ? printJson(rows, report)
    : printText(await summaryOf(db, result), report, answers, isAsking ? '' : closing));
  for (const question of report.questions) console.error(askWithFlag(question));
  if (isAsking) process.exitCode = EXIT_WITH_QUESTION;
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  setFlagsFromString(FRUGAL_HEAP);
  // A reader such as `head` may stop early.
  process.stdout.on('error', () => process.exit(1));
  const { db } = await openShop(readConfig(process.env));
  try {
    await run(db, file, options);
  } catch (error) {
    if (!(error instanceof OperatorError || error instanceof Refusal)) throw error;
    if (options.json) await printJson([], { notes: [], questions: [] }, error.message);
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    await db.destroy();
  }
}
