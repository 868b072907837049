import type { Generated } from 'kysely';
import { DAY, fromNow, MINUTE } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { type Mail, queueMail } from '../../platform/mail/queue-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { inStock } from '../parts/find-parts.ts';
import { SALE_SETTINGS } from '../parts/sale-terms.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A row is deleted as its mail is queued. */
    restock_alerts: { id: Generated<number>; part_id: number; email: string; created_at: string };
  }
}

const BATCH = 100;
const KEPT_FOR = 365 * DAY;

function restockMail({ email, name, slug }: { email: string; name: string; slug: string }): Mail {
  return {
    to: email,
    subject: `Back in stock: ${name}`,
    paragraphs: [
      `${name} is back in stock.`,
      'This address was left on its page, to be told once. No more mails about it will follow.',
    ],
    action: { label: 'See the part', path: `/parts/${encodeURIComponent(slug)}` },
  };
}

export async function sendRestockAlerts({ db }: Shop, stopping?: AbortSignal): Promise<void> {
  const due = db
    .selectFrom('restock_alerts')
    .innerJoin('parts', 'parts.id', 'restock_alerts.part_id')
    .select(['restock_alerts.id', 'email', 'name', 'slug'])
    .where('hidden', '=', 0)
    .where('deleted_at', 'is', null)
    .where(inStock(await readShopSettings(db, SALE_SETTINGS)))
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
        if (taken.numDeletedRows) await queueMail(trx, restockMail(alert));
      }
    });
  }
}

async function forgetOldAlerts({ db }: Shop): Promise<void> {
  await db.deleteFrom('restock_alerts').where('created_at', '<', fromNow(-KEPT_FOR)).execute();
}

export const RESTOCK_JOBS: Job[] = [
  { every: MINUTE / 4, run: sendRestockAlerts },
  { every: DAY, run: forgetOldAlerts },
];
