import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import type { EnquiryRow } from './enquiry-tables.ts';

export function filteredEnquiries(
  db: Database,
  { q, status }: { q?: string; status?: Enquiry['status'] },
): SelectQueryBuilder<Tables, 'enquiries', EnquiryRow> {
  let rows = db.selectFrom('enquiries').selectAll();
  if (status) rows = rows.where('status', '=', status);
  if (q) rows = rows.where(holdsWords('search_text', q));
  return rows;
}

export async function hasEnquiries(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom('enquiries').select('id').limit(1).executeTakeFirst());
}
