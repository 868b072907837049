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

export function enquiryView(row: EnquiryRow): Enquiry {
  const { name, email, bike, message, status, answer } = row;
  return {
    _id: String(row.id),
    userId: row.user_id?.toString() ?? null,
    name,
    email,
    emailProven: Boolean(row.email_proven),
    lines: JSON.parse(row.lines),
    bike,
    message,
    status,
    answer,
    createdAt: row.created_at,
    handledAt: row.handled_at,
  };
}
