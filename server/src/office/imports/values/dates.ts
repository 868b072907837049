import type { Answers } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { DAY } from '../../../platform/database/values.ts';
import type { Cell } from '../files/sheet.ts';
import { cellLine } from './text.ts';

export type DateOrder = NonNullable<Answers['dates']>;

export interface WrittenDate {
  /** The day, as YYYY-MM-DD, in each order. They differ only for the likes of 01/02/2030. */
  days: Record<DateOrder, string>;
  /** The order that this date proves its writer to use. */
  proves?: DateOrder;
  /** HH:MM:SS, or empty. */
  time: string;
  /** Z or an offset such as +01:00, or empty. */
  zone: string;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'pl', 'sv', 'id'];
const TIME =
  /(?:T|,? +(?:at +)?)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? *([ap])?(?:\.?m\.?)? *(z|utc|gmt|[+-]\d\d:?\d\d)?$/i;
/** Spreadsheets count days from this one. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

let monthNames: string[][] | undefined;

/** The month whose name in any language starts with the word. Not a number if there is none, or several. */
function monthOf(word: string): number {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) =>
      fold(format.formatToParts(Date.UTC(2030, month)).find(({ type }) => type === 'month')?.value ?? ''),
    );
  });
  // German shortens März to Mrz.
  const start = word === 'mrz' ? 'marz' : word;
  const [month, other] = new Set(
    monthNames.flatMap((names) => names.flatMap((name, place) => (name.startsWith(start) ? place + 1 : []))),
  );
  return month && !other ? month : Number.NaN;
}

function dayFrom(year: string, month: number | string, date: string): string | undefined {
  const day = [year.padStart(4, '20'), ...[month, date].map((each) => String(each).padStart(2, '0'))].join(
    '-',
  );
  const time = /^(19|2\d)\d\d-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(day) ? day : undefined;
}

type Days = Pick<WrittenDate, 'days' | 'proves'>;

function certain(day: string | undefined): Days | undefined {
  return day ? { days: { 'day-first': day, 'month-first': day } } : undefined;
}

function withMonthName(text: string): string | undefined {
  // A weekday comes before the month, and may look like one: "mar. 5 juin 2030".
  const month = text
    .match(/\p{L}{3,}/gu)
    ?.map(monthOf)
    .findLast(Boolean);
  const [first = '', second = '', other] = text.match(/\d+/g) ?? [];
  const [date, year] = first.length === 4 ? [second, first] : [first, second];
  return month && !other && /^(\d\d){1,2}$/.test(year) ? dayFrom(year, month, date) : undefined;
}

function readDays(text: string): Days | undefined {
  const [, year = '', month = '', date = ''] =
    /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)[.日]?$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    [];
  if (year) return certain(dayFrom(year, month, date));
  const [, first = '', sign, second = '', last = ''] =
    /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})\.?$/.exec(text) ?? [];
  if (!sign) return certain(withMonthName(fold(text)));

  const [dayFirst, monthFirst] = [dayFrom(last, second, first), dayFrom(last, first, second)];
  // Where dates have points, the day comes first.
  if (dayFirst && monthFirst && sign !== '.')
    return { days: { 'day-first': dayFirst, 'month-first': monthFirst } };
  const only = certain(dayFirst ?? monthFirst);
  return only && sign !== '.' ? { ...only, proves: dayFirst ? 'day-first' : 'month-first' } : only;
}

/** The text of a date that a spreadsheet holds as a number, which it also writes once a cell has lost its format. */
function serialText(cell: Cell): string | undefined {
  const serial = typeof cell === 'object' ? cell.value : Number(cellLine(cell) || Number.NaN);
  if (!(serial > 20_000 && serial < 1_000_000)) return undefined;
  if (typeof cell !== 'object' && serial > 80_000) return undefined;
  return new Date(DAY_ZERO + Math.round((serial * DAY) / 1000) * 1000).toISOString().slice(0, -5);
}

/** Undefined for anything but one whole date, with at most a time after it. */
export function readDate(cell: Cell): WrittenDate | undefined {
  const text = serialText(cell) ?? cellLine(cell).replace(/^'/, '');
  if (text.length > 60) return undefined;
  const [clock = '', hours = '', minutes, seconds = '00', half, zone = ''] = TIME.exec(text) ?? [];
  const days = readDays(text.slice(0, text.length - clock.length));
  if (!days || !clock) return days && { ...days, time: '', zone: '' };
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, '0')}:${minutes}:${seconds}`;
  if (!/^([01]\d|2[0-3])(:[0-5]\d){2}$/.test(time)) return undefined;
  return { ...days, time, zone: /^[a-z]/i.test(zone) ? 'Z' : zone.replace(/(\d\d)(\d\d)/, '$1:$2') };
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** The instant at which the clocks of a time zone show that time, with its offset. */
export function localInstant(day: string, time: string, timeZone: string): string {
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const withOffsetAt = (near: string): string =>
    `${day}T${time}${/[+-]\d\d:\d\d/.exec(format.format(new Date(near)))?.[0] ?? 'Z'}`;
  // The first offset is that of some hours earlier or later, so the clocks may have changed in between.
  return withOffsetAt(withOffsetAt(`${day}T${time}Z`));
}
