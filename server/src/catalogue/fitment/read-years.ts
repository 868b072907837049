interface Years {
  yearFrom: number | null;
  yearTo: number | null;
}

const YEAR = "'?(\\d{4}|\\d{2})";
const SINGLE = new RegExp(`^${YEAR}$`);
const RANGE = new RegExp(`^${YEAR} ?(?:-|to|thru|through|bis|\\.\\.+|~|>) ?${YEAR}$`);
const ONWARD =
  '(?:\\+|-|>|->|~|\\.\\.+|(?:- ?|to |and |& ?)?(?:on|onwards?|up|later|newer|present|current|now))';
const FROM = new RegExp(`^(?:(?:from|since|ab|>=) ?${YEAR}|${YEAR} ?${ONWARD})$`);
const UNTIL = new RegExp(`^(?:(?:-|up to|to|until|bis|<=) ?${YEAR}|${YEAR} ?(?:and|&) (?:earlier|older))$`);

/** Model years run ahead of the calendar, so two digits mean at most two years from now. */
function fullYear(digits: string): number {
  if (digits.length === 4) return Number(digits);
  const latest = new Date().getFullYear() + 2;
  return latest - ((latest - Number(digits)) % 100);
}

function lastYear(first: number, digits: string): number {
  // A two-digit last year takes the first year's century where it can, so 1925-28 ends in 1928.
  const sameCentury = first - (first % 100) + Number(digits);
  return digits.length === 2 && sameCentury >= first ? sameCentury : fullYear(digits);
}

function readSpan(text: string): Years | undefined {
  if (/^(all|all years|any)$/.test(text)) return { yearFrom: null, yearTo: null };
  const year = (pattern: RegExp): number | undefined => {
    const digits = pattern.exec(text)?.slice(1).find(Boolean);
    return digits === undefined ? undefined : fullYear(digits);
  };
  const [single, from, until] = [year(SINGLE), year(FROM), year(UNTIL)];
  if (single) return { yearFrom: single, yearTo: single };
  if (from) return { yearFrom: from, yearTo: null };
  if (until) return { yearFrom: null, yearTo: until };
  const [, first, last] = RANGE.exec(text) ?? [];
  return first && last ? { yearFrom: fullYear(first), yearTo: lastYear(fullYear(first), last) } : undefined;
}

/** Reads 2007-2012, 07-12, 2015+ and lists of these. Undefined if any part is not understood. */
export function readYears(text: string): Years[] | undefined {
  const spans = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/^(\d{4})[.,]0$/, '$1')
    .split(/[,;]/)
    .map((span) => readSpan(span.trim().replace(/\s+/g, ' ')));
  return spans.every((span) => span !== undefined) ? spans : undefined;
}

/** One end of a range, from a column of its own. Null is an open end. */
export function readYear(text: string): number | null | undefined {
  if (/^(|-|\+|on|onwards?|up|present|current|now)$/i.test(text)) return null;
  const [span, ...rest] = readYears(text) ?? [];
  return span?.yearFrom && span.yearFrom === span.yearTo && rest.length === 0 ? span.yearFrom : undefined;
}
