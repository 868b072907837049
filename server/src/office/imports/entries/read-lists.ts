import type { Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { keyed, newFitmentSchema } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { readYear, readYears } from '../../../catalogue/fitment/read-years.ts';
import { isDate } from '../files/sheet.ts';
import { codeText, isDamaged } from '../values/sku.ts';
import { cellLine, cellText, isSpreadsheetError, quoted, tidyLine } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { codeIn } from './read-texts.ts';

const NUMBER = keyed(LIMITS.sku);
const YEAR_FIELDS = ['years', 'yearFrom', 'yearTo'] as const;

export function readNumbers(entry: Entry): void {
  const { chosen, format } = entry.reading;
  for (const column of chosen.get('numbers') ?? []) {
    const cell = entry.item.cells[column.index];
    const whole = codeIn(entry, cell);
    const isSingle = format.verbatim || typeof cell !== 'string' || isDamaged(cell, whole);
    const texts = isSingle
      ? [whole]
      : cellText(cell)
          .split(/[,;|\n]|\s\/\s/)
          .map((text) => codeText(tidyLine(text)));
    for (const text of texts.filter(Boolean)) {
      const isLost =
        isDamaged(isSingle ? cell : text, text) || (isSpreadsheetError(text) && !format.verbatim);
      const fault = isLost
        ? 'was damaged by a spreadsheet'
        : NUMBER.safeParse(text).error?.issues[0]?.message;
      if (fault) {
        entry.warn('numbers', `The number ${quoted(text)} ${fault}. It is not used.`, column.name);
      } else {
        entry.numbers ??= [];
        entry.numbers.push(text);
      }
    }
  }
}

function refuseYears(entry: Entry, field: Field): [] {
  const cell = entry.cell(field);
  const text = quoted(cellLine(cell));
  entry.refuse(
    field,
    isDate(cell) || /^"(\d+-[a-z]{3}|[a-z]{3}-\d+)"$/i.test(text)
      ? `A spreadsheet has turned these years into the date ${text}. Write them in full, as 2007-2012.`
      : `${text} is not a year or a range of years, such as 2007-2012, 07-12 or 2015+.`,
  );
  return [];
}

function yearsOf(entry: Entry): Years[] {
  const dated = YEAR_FIELDS.find((field) => isDate(entry.cell(field)));
  if (dated) return refuseYears(entry, dated);
  // A spreadsheet drops the zero of 07.
  const [years = '', from = '', to = ''] = YEAR_FIELDS.map((field) =>
    cellLine(entry.cell(field)).replace(/^\d$/, '0$&'),
  );
  if (years && !to) return readYears(years) ?? refuseYears(entry, 'years');
  // If the table has a column for the last year, a column called "Year" holds the first year.
  const [yearFrom, yearTo] = [readYear(from || years), readYear(to)];
  if (yearFrom === undefined)
    return (!to && readYears(from)) || refuseYears(entry, from ? 'yearFrom' : 'years');
  if (yearTo === undefined) return refuseYears(entry, 'yearTo');
  const blank = YEAR_FIELDS.find((field) => entry.reading.chosen.has(field));
  if (blank && !years && !from && !to && !entry.reading.format.verbatim) {
    entry.warn(blank, 'No years are given, so the part is listed for all years of this model.');
  }
  return [{ yearFrom, yearTo }];
}

export function readBikes(entry: Entry): void {
  if (!entry.reading.chosen.has('model')) return;
  const [make = '', model = '', note] = (['make', 'model', 'note'] as const).map((field) =>
    cellLine(entry.cell(field)),
  );
  if (!make && !model) {
    if (entry.reading.onlyLists && !entry.numbers) entry.refuse('model', 'The row names no bike.');
    return;
  }
  if (!entry.reading.format.verbatim) {
    if ([make, model].every((text) => /^(universal|)$/i.test(text))) {
      entry.values.universal = true;
      return;
    }
    const broken = (['make', 'model'] as const).find(
      (field) => isDate(entry.cell(field)) || isSpreadsheetError(cellLine(entry.cell(field))),
    );
    if (broken) entry.refuse(broken, `${quoted(cellLine(entry.cell(broken)))} was damaged by a spreadsheet.`);
  }
  entry.fitment = yearsOf(entry).flatMap((years) => {
    const { data, error } = newFitmentSchema.safeParse({ make, model, note, ...years });
    if (data) return data;
    const field = error.issues[0]?.path[0] as Field;
    const fault = error.issues[0]?.message.replace('yearFrom', 'the first year');
    entry.refuse(entry.reading.chosen.has(field) ? field : 'years', `${FIELD_LABELS[field]} ${fault}.`);
    return [];
  });
}
