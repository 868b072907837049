import type { PartBulk, PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Database } from '../../platform/database/tables.ts';
import type { PartRow } from '../parts/part-tables.ts';
import type { PartWrite } from '../parts/write-parts.ts';
import { previewSales } from '../prices/preview-sales.ts';
import { type BulkWrite, changeOne, SKIPS } from './change-one.ts';

const EXAMPLES = 10;

export interface Batch {
  ids: number[];
  /** The current rows of those parts, by id. */
  parts: Map<number, PartRow>;
  /** An earlier try has dealt with the parts up to this id. */
  doneUpTo: number;
  currency: string;
}

async function exampleOf(
  db: Database,
  part: PartRow,
  { price, sale }: Pick<BulkWrite, 'price' | 'sale'>,
  currency: string,
): Promise<PartBulkReport['examples'][number]> {
  const [preview] = sale ? await previewSales(db, [{ before: part, price, sale, breaks: [] }], currency) : [];
  return {
    _id: String(part.id),
    name: part.name,
    sku: part.sku,
    price: toMajor(part.price, currency),
    newPrice: toMajor(price, currency),
    ...(sale && preview && { sale: { price: toMajor(sale.price, currency), ...preview } }),
  };
}

/** Gives the writes for a batch, and adds each of its parts to the report. */
export async function planChange(
  db: Database,
  { ids, parts, doneUpTo, currency }: Batch,
  change: PartBulk['change'],
  report: PartBulkReport,
): Promise<PartWrite[]> {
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
    if (++report.changed <= EXAMPLES)
      report.examples.push(await exampleOf(db, part, outcome.write, currency));
  }
  return writes;
}
