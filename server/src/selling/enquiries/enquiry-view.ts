import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import { partView } from '../../catalogue/parts/part-view.ts';
import { readSaleTerms } from '../../catalogue/parts/sale-terms.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { EnquiryRow } from './enquiry-tables.ts';

/** It is passed in because quotes import enquiries. */
export type QuoteNumber = (quoteId: number) => string;

export async function enquiryViews(
  db: Database,
  rows: EnquiryRow[],
  quoteNumber: QuoteNumber,
): Promise<Enquiry[]> {
  const ids = rows.flatMap(({ part_id }) => part_id ?? []);
  const [asked, terms] = await Promise.all([readLiveParts(db, ids), readSaleTerms(db)]);
  const parts = new Map(asked.map((part) => [part.id, partView(part, terms, true)]));
  return rows.map(({ name, email, bike, vin, message, status, answer, ...row }) => ({
    _id: String(row.id),
    userId: row.user_id?.toString() ?? null,
    name,
    email,
    emailProven: Boolean(row.email_proven),
    lines: JSON.parse(row.lines),
    part: parts.get(row.part_id ?? 0) ?? null,
    diagram: row.diagram ? JSON.parse(row.diagram) : null,
    bike,
    vin,
    message,
    status,
    answer,
    quote: row.quote_id ? { _id: String(row.quote_id), number: quoteNumber(row.quote_id) } : null,
    createdAt: row.created_at,
    handledAt: row.handled_at,
  }));
}
