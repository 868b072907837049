import { once } from 'node:events';
import { unusedColumns } from '@motorcycle-parts/shared/office/imports/column-choices';
import { ENCODINGS, FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type {
  Answers,
  ImportRow,
  Layout,
  Report,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { askWithFlag } from './import-options.ts';
import { problemLine, Section, type Summary } from './import-summary.ts';

type Rows = Iterable<ImportRow> | AsyncIterable<ImportRow>;

const SUMMARY = ['unusedColumns', 'leftOut', 'oldAddresses', 'pictureHosts'] as const;
const CHUNK_CHARACTERS = 64 * 1024;

/** Waits for a slow reader, so that a pipe gets everything. */
async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** The report's notes, plus notes for what the back office shows as controls: the encoding, newer changes and optional questions. */
function notesOf({
  notes,
  encoding,
  newerInShop,
  isDeliveryNote,
  optionalQuestions = [],
}: Omit<Report, 'layouts'>): Report['notes'] {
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
  if (isDeliveryNote) {
    const message =
      'This looks like a delivery note. An import replaces the counts: to add to them, receive the delivery in the back office.';
    added.push({ row: 1, column: '', message });
  }
  for (const question of optionalQuestions)
    added.push({ row: 1, column: '', message: askWithFlag(question) });
  return [...added, ...notes];
}

export async function printJson(rows: Rows, report: Omit<Report, 'layouts'>, error?: string): Promise<void> {
  const [notes, { questions }] = [notesOf(report), report];
  const general = [...(error ? [error] : []), ...questions.map(askWithFlag)];
  const problems: object[] = [...general.map((message) => ({ row: null, column: '', message })), ...notes];
  let text = '{"parts":[';
  let comma = '';
  for await (const { sheet, row, name, sku, price, yourPrice, stock, action, problems: own } of rows) {
    text += `${comma}\n${JSON.stringify({ sheet, row, name, sku, price, yourPrice, stock, action })}`;
    comma = ',';
    for (const problem of own) problems.push({ sheet, row, ...problem });
    if (text.length < CHUNK_CHARACTERS) continue;
    await print(text);
    text = '';
  }
  const listed = problems.map((problem) => `\n${JSON.stringify(problem)}`).join(',');
  const summary = SUMMARY.flatMap((key) => (key in report ? `,"${key}":${JSON.stringify(report[key])}` : []));
  await print(`${text}\n],"problems":[${listed}\n]${summary.join('')}}\n`);
  const found = problems.length - general.length;
  if (found > 0) console.error(`Warnings and refused rows: ${found}. See "problems".`);
}

function layoutLines(layout: Layout): string[] {
  const { sheet, format, columns, remembered } = layout;
  const unused = unusedColumns([layout]);
  const consulted = columns.filter((column) => column.consulted && column.sample).map(({ name }) => name);
  return [
    `${sheet && `${sheet}: `}${format}${remembered ? ', with the columns chosen last time' : ''}`,
    ...columns.flatMap(({ name, field }) => (field ? `  ${FIELD_LABELS[field]} ← ${name}` : [])),
    ...(consulted.length > 0 ? [`  Also read: ${consulted.join(', ')}`] : []),
    ...(unused.length > 0 ? [`  Not used: ${unused.join(', ')}`] : []),
  ];
}

function movingLines({ oldAddresses, pictureHosts = [] }: Report, { copyPictures }: Answers): string[] {
  const copying = copyPictures
    ? 'The running shop copies them once the import is applied. `copy-pictures` does so without one.'
    : '--copy-pictures has them copied into the shop.';
  return [
    ...(oldAddresses ? [`Old addresses that will lead here: ${oldAddresses}`] : []),
    ...pictureHosts.map(({ host, pictures }) => `Pictures that load from ${host}: ${pictures}`),
    ...(pictureHosts.length > 0 ? [copying] : []),
  ];
}

export async function printText(
  summary: Summary,
  report: Report,
  answers: Answers,
  closing: string,
): Promise<void> {
  const { counts, changed, warned, refused } = summary;
  const notes = notesOf(report).map(({ row, column, message }) => problemLine(`Row ${row}`, column, message));
  const leftOut = answers.updateOnly || counts.skip > 0 ? `, ${counts.skip} left out` : '';
  const total = `${counts.create} new, ${counts.update} changed, ${counts.unchanged} unchanged, ${counts.refuse} refused${leftOut}.`;
  const lines = [
    ...report.layouts.flatMap(layoutLines),
    ...new Section().under('Moving in', movingLines(report, answers)),
    ...changed.under('Changes'),
    ...warned.under('Warnings', notes),
    ...refused.under('Refused'),
    ...(Object.values(counts).some(Boolean) || closing ? ['', `${total} ${closing}`.trim()] : []),
  ];
  await print(`${lines.join('\n')}\n`);
}
