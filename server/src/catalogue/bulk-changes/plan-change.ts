import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { PartBulk, PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { share } from '@motorcycle-parts/shared/platform/money/share';
import type { PartRow } from '../parts/part-tables.ts';
import type { PartWrite } from '../parts/write-parts.ts';

const EXAMPLES = 10;
/** A percentage has at most two decimals, so in these units it is a whole number. */
const HUNDREDTHS_IN_WHOLE = 10_000;

export const SKIPS = {
  gone: 'The part has been deleted',
  earlier: 'An earlier try of this change has already dealt with it',
  same: 'It is already so',
  samePrice: 'The price rounds to what it is already',
  noPrice: 'It has no price',
  free: 'The price would fall to 0',
  tooDear: `The price would pass the limit of ${LIMITS.price.toLocaleString('en')}`,
};

/** In minor units, rounded half up. */
function repriced(price: number, percent: number): number {
  return share(price, HUNDREDTHS_IN_WHOLE + Math.round(percent * 100), HUNDREDTHS_IN_WHOLE);
}

/** The part's fields after the change, or why it is skipped. A part gets all of the change or none of it. */
function changeOne(
  part: PartRow,
  change: PartBulk['change'],
  currency: string,
): { write: PartWrite & { price: number } } | { skip: string } {
  const { hidden = Boolean(part.hidden), category, brand = part.brand, pricePercent } = change;
  const price = repriced(part.price, pricePercent ?? 0);
  if (price === 0 && part.price > 0) return { skip: SKIPS.free };
  if (price === 0 && !hidden) return { skip: SKIPS.noPrice };
  if (price > part.price && toMajor(price, currency) > LIMITS.price) return { skip: SKIPS.tooDear };

  const isSame =
    price === part.price &&
    hidden === Boolean(part.hidden) &&
    (category === undefined ||
      category === part.category ||
      category === joinPath(JSON.parse(part.category_path))) &&
    brand === part.brand;
  if (!isSame) return { write: { id: part.id, price, hidden, category, brand } };
  if (!pricePercent) return { skip: SKIPS.same };
  return { skip: price === 0 ? SKIPS.noPrice : SKIPS.samePrice };
}

export interface Batch {
  ids: number[];
  /** The current rows of those parts, by id. */
  parts: Map<number, PartRow>;
  /** An earlier try has dealt with the parts up to this id. */
  doneUpTo: number;
  currency: string;
}

/** Gives the writes for a batch, and adds each of its parts to the report. */
export function planChange(
  { ids, parts, doneUpTo, currency }: Batch,
  change: PartBulk['change'],
  report: PartBulkReport,
): PartWrite[] {
  const writes: PartWrite[] = [];
  for (const id of ids) {
    const part = parts.get(id);
    const named = { _id: String(id), name: part?.name ?? `Part ${id}` };
    if (!part || part.deleted_at) {
      skipRow(report, SKIPS.gone, named);
      continue;
    }
    const outcome = id <= doneUpTo ? { skip: SKIPS.earlier } : changeOne(part, change, currency);
    if ('skip' in outcome) {
      skipRow(report, outcome.skip, named);
      continue;
    }
    writes.push(outcome.write);
    if (++report.changed > EXAMPLES) continue;
    const prices = { price: toMajor(part.price, currency), newPrice: toMajor(outcome.write.price, currency) };
    report.examples.push({ ...named, sku: part.sku, ...prices });
  }
  return writes;
}
