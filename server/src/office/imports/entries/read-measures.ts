import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { WEIGHT_UNITS, type WeightUnit } from '@motorcycle-parts/shared/office/imports/import-fields';
import { formatMoney, isExactAmount, toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Choices } from '../columns/remember-columns.ts';
import { noteColumn } from '../columns/table.ts';
import { isBlank } from '../files/sheet.ts';
import { type Reading, textAt } from '../formats/format.ts';
import { isForeign, type Mark, MarkEvidence, readNumber, type Written } from '../values/numbers.ts';
import { cellLine, quoted } from '../values/text.ts';
import { GRAMS_IN, weightUnitIn, weightUnitOf } from '../values/weights.ts';
import type { Entry } from './entry.ts';

// A part can be sold without its cost and its weight, so one that cannot be read is a warning and refuses no row.
// Other shops write 0 where they have none, so only in the shop's own export is 0 a value.

const RULES = partChangesSchema.shape;

function markOf(numbers: (Written | undefined)[]): Mark | undefined {
  const evidence = new MarkEvidence();
  for (const number of numbers) if (number) evidence.add(number);
  return evidence.mark;
}

/** `mark` is the decimal mark that the owner has given, or that the prices show. */
export function readCosts(entries: Entry[], currency: string, mark: Mark | undefined): void {
  const costs = entries.flatMap((entry) => {
    const cell = entry.cell('cost') ?? (entry.isDeclined('cost') ? undefined : entry.item.cost);
    return isBlank(cell) ? [] : { entry, cell, number: readNumber(cell, 'money') };
  });
  const decimal = markOf(costs.map(({ number }) => number)) ?? mark;
  for (const { entry, cell, number } of costs) {
    const value = number?.values[decimal ?? '.'] ?? Number.NaN;
    const fault =
      (!number && 'is not a number') ||
      (number?.doubtful && !decimal && 'could be read with a decimal point or comma') ||
      (number?.unit && isForeign(number.unit, currency) && `is not in ${currency}`) ||
      RULES.cost.safeParse(value).error?.issues[0]?.message;
    if (fault) entry.warn('cost', `The cost ${quoted(cellLine(cell))} ${fault}. It is not used.`);
    else if (value > 0 || entry.reading.format.verbatim) {
      entry.values.cost = toMinor(value, currency);
      const rounded = toMajor(entry.values.cost, currency);
      if (!isExactAmount(value, currency))
        entry.warn('cost', `The cost ${value} is rounded to ${formatMoney(rounded, currency)}.`);
    }
  }
}

/** The unit of the weights that have none beside them: the owner's answer, the column's name, or the format's habit. */
export function weightUnitFor({ chosen, format }: Reading, choices: Choices): WeightUnit | undefined {
  const column = chosen.get('weight')?.[0];
  if (!column?.sample) return undefined;
  return choices.weightUnit ?? weightUnitIn(column.header) ?? format.usualWeightUnit;
}

function askForUnit({ reading }: Entry, text: string): void {
  if (reading.optionalQuestions.some(({ about }) => about === 'weightUnit')) return;
  reading.optionalQuestions.push({
    about: 'weightUnit',
    message: `Weights such as ${quoted(text)} have no unit, and are left out without one. What are they in?`,
    choices: Object.entries(WEIGHT_UNITS).map(([value, label]) => ({ value, label })),
  });
}

function writtenWeight(entry: Entry): { number: Written | undefined; unit: WeightUnit | undefined } {
  const cell = entry.cell('weight');
  const [, digits, word = ''] = /^(.*\d)\s*(\p{L}+)\.?$/u.exec(cellLine(cell)) ?? [];
  const unit = weightUnitOf(word);
  return {
    number: readNumber(unit && typeof cell === 'string' ? digits : cell, 'count'),
    unit: unit ?? weightUnitOf(textAt(entry.item, entry.reading.extras.weightUnit)),
  };
}

export function readWeights(
  reading: Reading,
  entries: Entry[],
  choices: Choices,
  mark: Mark | undefined,
): void {
  const column = reading.chosen.get('weight')?.[0];
  const weights = entries.flatMap((entry) =>
    isBlank(entry.cell('weight')) ? [] : { entry, ...writtenWeight(entry) },
  );
  const usual = weightUnitFor(reading, choices);
  const decimal = markOf(weights.map(({ number }) => number)) ?? mark;
  for (const { entry, number, unit = usual } of weights) {
    const text = cellLine(entry.cell('weight'));
    if (number?.values['.'] === 0 && !reading.format.verbatim) continue;
    if (!number) entry.warn('weight', `${quoted(text)} is not a weight in g, kg, lb or oz. It is not used.`);
    else if (!unit) askForUnit(entry, text);
    else {
      // If nothing shows the decimal mark, 1.250 kg is a little over a kilogram, and so is 1.250 g.
      const likelier = (unit === 'g' ? Math.max : Math.min)(...Object.values(number.values));
      const exact = (decimal ? number.values[decimal] : likelier) * GRAMS_IN[unit];
      const grams = exact > 0 ? Math.max(Math.round(exact), 1) : exact;
      const fault = RULES.weight.safeParse(grams).error?.issues[0]?.message;
      if (fault) entry.warn('weight', `${quoted(text)} is not used: a weight in grams ${fault}.`);
      else entry.values.weight = grams;
    }
  }
  const isAssumed = usual && !choices.weightUnit && !weightUnitIn(column?.header ?? '');
  if (isAssumed && weights.some(({ entry, unit }) => entry.values.weight && !unit))
    noteColumn(
      reading.table,
      column,
      `The file gives no unit, so these weights are taken as ${WEIGHT_UNITS[usual].toLowerCase()}.`,
    );
}
