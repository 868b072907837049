import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { utils, write } from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect } from 'vitest';
import { readParts } from '../../src/catalogue/parts/read-parts.ts';
import { writeExport } from '../../src/office/exports/write-export.ts';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { addImport } from '../../src/office/imports/import-records.ts';
import { planImport } from '../../src/office/imports/plan/plan-import.ts';
import { storePlan } from '../../src/office/imports/store-plan.ts';

const bytesOf = (file) => Buffer.from(Array.isArray(file) ? `${file.join('\n')}\n` : file);

/** `file` is bytes, text, or a list of lines. */
export async function preview({ db }, file, answers = {}) {
  const plan = await planImport(db, async () => bytesOf(file), answers);
  const rows = [...plan.rows()];
  return {
    ...plan.report,
    plan,
    rows,
    said: plan.report.notes.map(({ column, message }) => `${column}: ${message}`),
    actions: rows.map(({ action }) => action),
    items: rows.map(({ sku, name, price, stock }) => [sku, name, price, stock]),
    problems: rows.flatMap(({ row, problems }) =>
      problems.map(({ column, message }) => `${row} ${column}: ${message}`),
    ),
  };
}

/** A stored preview, ready to apply. */
export async function stored(t, file, answers = {}) {
  const result = await preview(t, file, answers);
  expect(result.questions).toEqual([]);
  const { id, ...record } = await addImport(t.db, 'list.csv', answers, null);
  await storePlan(t.db, { id, ...record }, result.plan);
  return { ...result, id };
}

/** Applies a file, and checks that importing it again would change nothing. */
export async function apply(t, file, answers = {}) {
  const result = await stored(t, file, answers);
  await applyImport(t.db, await beginApplying(t.db, result.id, t.admin.id));
  const again = await preview(t, file, answers);
  expect(again.actions).toEqual(
    result.actions.map((action) => (/refuse|skip/.test(action) ? action : 'unchanged')),
  );
  return result;
}

export async function catalogue({ db }) {
  const parts = await db.selectFrom('parts').select('id').execute();
  return readParts(
    db,
    parts.map(({ id }) => id),
  );
}

export async function exported({ db }, query = { format: 'csv' }) {
  const stream = new PassThrough();
  return (await Promise.all([buffer(stream), writeExport(db, query, stream)]))[0];
}

/** An exported CSV file, with each row as `edit` gives it back. A row is an object by the columns' names. */
export function edited(csv, edit) {
  return stringify(parse(csv, { bom: true, columns: true }).map(edit), { header: true });
}

/** An export as a release wrote it whose last column was this one. */
export function endingWith(csv, last) {
  return edited(csv, (row) => {
    const cells = Object.entries(row);
    return Object.fromEntries(cells.slice(0, cells.findIndex(([name]) => name === last) + 1));
  });
}

/** Where the shop sends a visitor of this address, if anywhere. */
export async function leadsTo({ app }, url) {
  const { statusCode, headers } = await app.inject({ url });
  return statusCode === 301 ? headers.location : undefined;
}

export function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, Array.isArray(rows) ? utils.aoa_to_sheet(rows) : rows, name);
  }
  return write(book, { type: 'buffer', bookType });
}

export function manyParts(count, stock = 7) {
  return [
    'SKU,Name,Price,Stock,OEM',
    ...Array.from({ length: count }, (_, n) => `P-${n},Gasket ${n},4.50,${stock},OE-${n}`),
  ];
}
