import { saleField } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { readStamp } from '../own-format/stamp.ts';
import { type DateOrder, localInstant, readDate, type WrittenDate } from '../values/dates.ts';
import { cellLine, meansNone, quoted } from '../values/text.ts';
import type { Entry } from './entry.ts';

const MOMENT = saleField.shape.from;
const ORDERS = ['day-first', 'month-first'] as const;

interface Dated {
  entry: Entry;
  field: 'saleFrom' | 'saleUntil';
  text: string;
  date: WrittenDate;
}

/** A spreadsheet may have respelt an exported date, and then the row's stamp tells which day it was. */
function provenOrder({ entry, field, date }: Dated): DateOrder | undefined {
  if (date.days['day-first'] === date.days['month-first']) return date.proves;
  const stamp = readStamp(entry.item.stamp ?? '');
  return ORDERS.find((order) => stamp?.had(field, date.days[order]));
}

function askForOrder({ entry, field, text, date }: Dated): void {
  entry.warn(field, `${quoted(text)} may have its day or its month first, so the sale is left out.`);
  const { optionalQuestions } = entry.reading;
  if (optionalQuestions.some(({ about }) => about === 'dates')) return;
  optionalQuestions.push({
    about: 'dates',
    message: `The other dates do not show what ${quoted(text)} in row ${entry.item.number} means, so sales with such dates are left out. Does the day or the month come first?`,
    choices: ORDERS.map((value) => ({
      value,
      label: `The ${value === 'day-first' ? 'day' : 'month'}: ${text} is ${formatDay(date.days[value])}`,
    })),
  });
}

/** Shops write a whole day as its midnight, and the last day also as its last minute. */
function momentOf(day: string, { field, date: { time, zone } }: Dated, timeZone: string): string {
  if (zone) return `${day}T${time}${zone}`;
  const isWholeDay = ['', '00:00:00'].includes(time) || (field === 'saleUntil' && time.startsWith('23:59'));
  return isWholeDay ? day : localInstant(day, time, timeZone);
}

/** Stores the blank dates and those that are written as the shop writes them, and gives the others. */
function datesOf(entry: Entry): Dated[] {
  // Other shops keep the dates of a sale that was removed.
  if (entry.values.sale === null && !entry.reading.format.verbatim) return [];
  return (['saleFrom', 'saleUntil'] as const).flatMap((field) => {
    if (!entry.reading.chosen.has(field)) return [];
    const text = cellLine(entry.cell(field));
    if (!text || meansNone(text) || text.startsWith('0000-00-00')) entry.values[field] = '';
    else if (MOMENT.safeParse(text).success) entry.values[field] = text;
    else {
      const date = readDate(entry.cell(field));
      if (date) return { entry, field, text, date };
      entry.refuse(
        field,
        `${quoted(text)} is not a date with a day, a month and a year, such as 2030-01-31.`,
      );
    }
    return [];
  });
}

/** Reads a table's dates together, because what 01/02/2030 means shows in the dates around it. */
export function readSaleDates(entries: Entry[], answer: DateOrder | undefined, timeZone: string): void {
  const dates = entries.flatMap(datesOf);
  const [proven, other] = new Set(dates.flatMap((dated) => provenOrder(dated) ?? []));
  const order = answer ?? (other ? undefined : proven);
  const unclear = new Set<Entry>();
  for (const dated of dates) {
    const { entry, field, text, date } = dated;
    const moment = momentOf(date.days[order ?? 'day-first'], dated, timeZone);
    const fault = MOMENT.safeParse(moment).error?.issues[0]?.message;
    if (fault) entry.refuse(field, `${quoted(text)} ${fault}.`);
    else if (order || date.days['day-first'] === date.days['month-first']) entry.values[field] = moment;
    else if (!unclear.has(entry)) {
      unclear.add(entry);
      askForOrder(dated);
    }
  }
  for (const entry of unclear) entry.dropSale();
}
