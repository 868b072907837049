import { inDays } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { type Generated, type SqlBool, sql } from 'kysely';
import { deleteInTurns } from '../../platform/database/delete-in-turns.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { DAY, fromNow, MINUTE } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { type Mail, queueMail } from '../../platform/mail/queue-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { inStock, orderable } from '../parts/find-parts.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { leadDaysOf } from '../parts/part-view.ts';
import { SALE_SETTINGS, type SaleTerms } from '../parts/sale-terms.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A row is deleted as its mail is queued. */
    restock_alerts: { id: Generated<number>; part_id: number; email: string; created_at: string };
  }
}

const BATCH = 20;
const KEPT_FOR = 365 * DAY;

interface Alert extends Pick<PartRow, 'name' | 'slug' | 'lead_days' | 'supply_days'> {
  email: string;
  in_stock: SqlBool;
}

/** A part that can be ordered beyond its stock may never be in stock again, so she hears of that too. */
function restockMail(alert: Alert, terms: SaleTerms): Mail {
  const { email, name, slug } = alert;
  const wait = inDays(leadDaysOf(alert, terms));
  return {
    to: email,
    subject: `${alert.in_stock ? 'Back in stock' : 'Available to order'}: ${name}`,
    paragraphs: [
      alert.in_stock
        ? `${name} is back in stock.`
        : `${name} is not in stock, but can be ordered. It then ships ${wait}.`,
      'This address was left on its page, to be told once. No more mails about it will follow.',
    ],
    action: { label: 'See the part', path: `/parts/${encodeURIComponent(slug)}` },
  };
}

export async function sendRestockAlerts({ db }: Shop, stopping?: AbortSignal): Promise<void> {
  // A shop without alerts is spared the reader's thread.
  if (!(await db.selectFrom('restock_alerts').select('id').limit(1).executeTakeFirst())) return;
  const terms = await readShopSettings(db, SALE_SETTINGS);
  const due = readerOf(db)
    .selectFrom('restock_alerts')
    .innerJoin('parts', 'parts.id', 'restock_alerts.part_id')
    .select(['restock_alerts.id', 'email', 'name', 'slug', 'lead_days', 'supply_days'])
    .select(sql<SqlBool>`${inStock(terms)}`.as('in_stock'))
    .where('hidden', '=', 0)
    .where('deleted_at', 'is', null)
    .where(orderable(terms))
    .orderBy('restock_alerts.id')
    .limit(BATCH);
  while (!stopping?.aborted) {
    const alerts = await due.execute();
    if (alerts.length === 0) return;
    await db.transaction().execute(async (trx) => {
      for (const alert of alerts) {
        // Of several instances, only the one that deletes the row sends its mail.
        const taken = await trx
          .deleteFrom('restock_alerts')
          .where('id', '=', alert.id)
          .executeTakeFirstOrThrow();
        if (taken.numDeletedRows) await queueMail(trx, restockMail(alert, terms));
      }
    });
  }
}

async function forgetOldAlerts({ db }: Shop): Promise<void> {
  await deleteInTurns(db, 'restock_alerts', 'id', sql`created_at < ${fromNow(-KEPT_FOR)}`);
}

export const RESTOCK_JOBS: Job[] = [
  { every: MINUTE / 4, run: sendRestockAlerts },
  { every: DAY, run: forgetOldAlerts },
];
