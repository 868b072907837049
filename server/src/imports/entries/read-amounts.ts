import { FIELD_LABELS } from '@motorcycle-parts/shared/imports/import-fields';
import type { Answers } from '@motorcycle-parts/shared/imports/import-schemas';
import { CURRENCIES } from '@motorcycle-parts/shared/money/currencies';
import { formatMoney, isExactAmount, toMajor, toMinor } from '@motorcycle-parts/shared/money/money';
import { partChangesSchema } from '@motorcycle-parts/shared/parts/part-schemas';
import { isDate } from '../files/sheet.ts';
import { Unanswered } from '../files/unreadable.ts';
import { type Mark, MarkEvidence, readNumber, type Written } from '../values/numbers.ts';
import { cellLine, quoted } from '../values/text.ts';
import type { Entry } from './entry.ts';

const AMOUNTS = ['price', 'stock', 'minqty'] as const;
type Amount = (typeof AMOUNTS)[number];

const { price, maxqty, minqty } = partChangesSchema.shape;
const RULES = { price, stock: maxqty, minqty };
const SIGNS: Record<string, RegExp> = {
  '€': /EUR/,
  '£': /GBP|EGP/,
  '¥': /JPY|CNY/,
  '₹': /INR/,
  $: /D$|MXN|ARS|CLP|COP|BRL/,
};

function written(entry: Entry, field: Amount): Written | undefined {
  const cell = entry.cell(field);
  return cell === undefined || cell === ''
    ? undefined
    : readNumber(cell, field === 'price' ? 'money' : 'count');
}

function askForMark(entry: Entry, field: Amount, { values }: Written): Unanswered {
  const column = entry.reading.chosen.get(field)?.[0]?.name;
  const text = quoted(cellLine(entry.cell(field)));
  return new Unanswered({
    about: 'decimal',
    message: `${text} in row ${entry.item.number}, column "${column}", can mean ${values['.']} or ${values[',']}, and the other numbers do not settle it. Is the decimal mark a point or a comma?`,
    choices: [
      { value: 'point', label: `A point: ${text} is ${values['.']}` },
      { value: 'comma', label: `A comma: ${text} is ${values[',']}` },
    ],
  });
}

function store(entry: Entry, field: Amount, value: number, currency: string): void {
  if (field === 'stock' && value < 0 && Number.isInteger(value)) {
    entry.warn(field, `Negative stock (${value}) becomes 0.`);
    entry.values.stock = 0;
    return;
  }
  const fault = RULES[field].safeParse(value).error?.issues[0]?.message;
  if (fault) {
    entry.refuse(field, `${FIELD_LABELS[field]} ${fault}, not ${quoted(cellLine(entry.cell(field)))}.`);
    return;
  }
  entry.values[field] = field === 'price' ? toMinor(value, currency) : value;
  if (field === 'price' && !isExactAmount(value, currency)) {
    entry.warn(
      field,
      `The price ${value} is rounded to ${formatMoney(toMajor(toMinor(value, currency), currency), currency)}.`,
    );
  }
}

function isForeign(unit: string, currency: string): boolean {
  const code = unit.toUpperCase();
  return CURRENCIES.includes(code) ? code !== currency : SIGNS[unit]?.test(currency) === false;
}

/** Reads a table's numbers together, because what 1.299 means shows in the numbers around it. */
export function readAmounts(entries: Entry[], currency: string, answer: Answers['decimal']): void {
  const all = new MarkEvidence();
  const doubts: { entry: Entry; field: Amount; number: Written; mark: Mark; own: MarkEvidence }[] = [];
  let foreign: { entry: Entry; unit: string } | undefined;
  for (const field of AMOUNTS) {
    const own = new MarkEvidence();
    for (const entry of entries) {
      const number = written(entry, field);
      if (!number) {
        const text = cellLine(entry.cell(field));
        if (text)
          entry.refuse(
            field,
            `${quoted(text)} is ${isDate(entry.cell(field)) ? 'a date, ' : ''}not a number.`,
          );
        continue;
      }
      for (const evidence of [own, all]) evidence.add(number);
      if (number.unit && isForeign(number.unit, currency)) foreign ??= { entry, unit: number.unit };
      if (number.doubtful) doubts.push({ entry, field, number, mark: number.doubtful, own });
      else store(entry, field, number.values['.'], currency);
    }
  }
  const answered = answer && (answer === 'point' ? '.' : ',');
  for (const { entry, field, number, mark, own } of doubts) {
    const decimal = answered ?? (own.isEmpty ? all : own).settle(mark);
    if (!decimal) throw askForMark(entry, field, number);
    store(entry, field, number.values[decimal], currency);
  }
  foreign?.entry.reading.table.notes.push({
    row: foreign.entry.item.number,
    column: foreign.entry.reading.chosen.get('price')?.[0]?.name ?? '',
    message: `Prices are marked ${foreign.unit}, but the shop sells in ${currency}. They are not converted.`,
  });
}
