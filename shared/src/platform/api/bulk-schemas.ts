import { z } from 'zod';
import { id } from './fields.ts';
import { LIMITS } from './limits.ts';

/** How many of the rows that were skipped for one reason an answer names. */
const NAMED_ROWS = 50;

/** Why a selected row is skipped if the rest of the filter leaves it out. */
export const NOT_IN_LIST = 'It is no longer in this list.';

/** Picks the selected rows. Without it, a bulk action takes all that match the rest of its filter. */
export const selectedIds = z.array(id).max(LIMITS.pageSize).optional().describe('Only these rows');

export const previewField = z.boolean().default(false).describe('Say what would happen, and change nothing');

const skippedSchema = z.object({
  reason: z.string(),
  count: z.number(),
  rows: z.array(z.object({ _id: z.string(), name: z.string() })).describe(`The first ${NAMED_ROWS}`),
});

export const bulkReportSchema = z.object({
  matched: z.number(),
  changed: z.number().describe('In a preview, how many would be'),
  skipped: z.array(skippedSchema).describe('The others, by reason'),
});

export type BulkReport = z.output<typeof bulkReportSchema>;

/** Counts a row as skipped, and names it if it is among the first for that reason. */
export function skipRow(report: BulkReport, reason: string, row: { _id: string; name: string }): void {
  const group = report.skipped.find((each) => each.reason === reason);
  if (!group) report.skipped.push({ reason, count: 1, rows: [row] });
  else if (++group.count <= NAMED_ROWS) group.rows.push(row);
}
