import { once } from 'node:events';
import { ENCODINGS, FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow, Layout, Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { askWithFlag } from './import-options.ts';

type Rows = Iterable<ImportRow> | AsyncIterable<ImportRow>;

const LINES_SHOWN = 50;
const CHUNK_CHARACTERS = 64 * 1024;

/** Waits for a slow reader, so that a pipe gets everything. */
async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** The report's notes, plus notes for what the back office shows as controls: the encoding and newer changes. */
function notesOf({ notes, encoding, newerInShop }: Omit<Report, 'layouts'>): Report['notes'] {
  const added: Report['notes'] = [];
  if (encoding && !encoding.name.startsWith('utf')) {
    const others = Object.keys(ENCODINGS).filter((name) => name !== encoding.name);
    const message = `The file is read as ${ENCODINGS[encoding.name]}: "${encoding.sample}". If that looks wrong, use --encoding with one of ${others.join(', ')}.`;
    added.push({ row: encoding.line, column: '', message });
  }
  if (newerInShop) {
    const message = `The shop is newer than the file for ${newerInShop === 1 ? '1 part' : `${newerInShop} parts`}, and those changes are kept. --overwrite takes the file as written.`;
    added.push({ row: 1, column: '', message });
  }
  return [...added, ...notes];
}

export async function printJson(rows: Rows, report: Omit<Report, 'layouts'>, error?: string): Promise<void> {
  const [notes, { questions }] = [notesOf(report), report];
  const general = [...(error ? [error] : []), ...questions.map(askWithFlag)];
  const problems: object[] = [...general.map((message) => ({ row: null, column: '', message })), ...notes];
  let text = '{"parts":[';
  let comma = '';
  for await (const { sheet, row, name, sku, price, stock, action, problems: own } of rows) {
    text += `${comma}\n${JSON.stringify({ sheet, row, name, sku, price, stock, action })}`;
    comma = ',';
    for (const problem of own) problems.push({ sheet, row, ...problem });
    if (text.length < CHUNK_CHARACTERS) continue;
    await print(text);
    text = '';
  }
  await print(
    `${text}\n],"problems":[${problems.map((problem) => `\n${JSON.stringify(problem)}`).join(',')}\n]}\n`,
  );
  const found = problems.length - general.length;
  if (found > 0) console.error(`Warnings and refused rows: ${found}. See "problems".`);
}

function layoutLines({ sheet, format, columns, remembered }: Layout): string[] {
  const unused = columns
    .filter(({ field, sample, consulted }) => !field && sample && !consulted)
    .map(({ name }) => name);
  const consulted = columns.filter((column) => column.consulted && column.sample).map(({ name }) => name);
  return [
    `${sheet && `${sheet}: `}${format}${remembered ? ', with the columns chosen last time' : ''}`,
    ...columns.flatMap(({ name, field }) => (field ? `  ${FIELD_LABELS[field]} ← ${name}` : [])),
    ...(consulted.length > 0 ? [`  Also read: ${consulted.join(', ')}`] : []),
    ...(unused.length > 0 ? [`  Other columns: ${unused.join(', ')}`] : []),
  ];
}

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > LINES_SHOWN ? [`… and ${lines.length - LINES_SHOWN} more`] : [];
  return [
    '',
    title,
    ...[...lines.slice(0, LINES_SHOWN), ...more].map((line) => `  ${line.replaceAll('\n', ' ')}`),
  ];
}

export async function printText(rows: Rows, report: Report, closing: string): Promise<void> {
  const [notes, { layouts }] = [notesOf(report), report];
  const counts = { create: 0, update: 0, unchanged: 0, refuse: 0 };
  const problemLine = (place: string, column: string, message: string): string =>
    `${place}${column && `, ${column}`}: ${message}`;
  const warnings = notes.map(({ row, column, message }) => problemLine(`Row ${row}`, column, message));
  const [changed, refused]: [string[], string[]] = [[], []];
  for await (const { sheet, row, name, sku, action, changes, problems } of rows) {
    counts[action]++;
    const place = sheet ? `${sheet}, row ${row}` : `Row ${row}`;
    const steps = changes.map(({ field, from, to }) => `${field} ${from ? `${from} →` : '+'} ${to}`);
    if (action === 'update') changed.push(`${place}, ${sku || name}: ${steps.join('; ')}`);
    for (const { column, message } of problems)
      (action === 'refuse' ? refused : warnings).push(problemLine(place, column, message));
  }
  const total = `${counts.create} new, ${counts.update} changed, ${counts.unchanged} unchanged, ${counts.refuse} refused.`;
  const lines = [
    ...layouts.flatMap(layoutLines),
    ...section('Changes', changed),
    ...section('Warnings', warnings),
    ...section('Refused', refused),
    ...(Object.values(counts).some(Boolean) || closing ? ['', `${total} ${closing}`.trim()] : []),
  ];
  await print(`${lines.join('\n')}\n`);
}
