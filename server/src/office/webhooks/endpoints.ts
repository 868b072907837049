import type {
  EndpointChanges,
  NewEndpoint,
  WebhookEndpoint,
} from '@motorcycle-parts/shared/office/webhooks/webhook-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { countOf } from '../../platform/database/count.ts';
import { insertAndRead, updateAndRead } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { DAY, fromNow, HOUR, now, rowId } from '../../platform/database/values.ts';
import { conflict, notFound, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import type { EndpointRow } from '../../platform/webhooks/webhook-tables.ts';
import { newSecret, oldSecretUntil } from './signing.ts';

const OLD_SECRET_LASTS = DAY;
/** A shorter outage is mended by the retries, and is no work for the owner. */
const TROUBLED_AFTER = HOUR;

export function endpointView(row: EndpointRow): WebhookEndpoint {
  return {
    _id: String(row.id),
    url: row.url,
    events: JSON.parse(row.events),
    enabled: row.state === 'on',
    status: row.state === 'on' && row.failing_since ? 'failing' : row.state,
    failingSince: row.failing_since,
    oldSecretUntil: oldSecretUntil(row),
    createdAt: row.created_at,
  };
}

/** In a transaction, it also locks the endpoint. */
export async function requireEndpoint(db: Database, id: string): Promise<EndpointRow> {
  const row = await db
    .selectFrom('webhook_endpoints')
    .selectAll()
    .where('id', '=', rowId(id))
    .$if(db.isTransaction, (query) => query.forUpdate())
    .executeTakeFirst();
  if (!row) throw notFound('webhook endpoint');
  return row;
}

export function countTroubledEndpoints(db: Database): Promise<number> {
  return countOf(
    db
      .selectFrom('webhook_endpoints')
      .where((row) =>
        row.or([row('state', '=', 'gone'), row('failing_since', '<', fromNow(-TROUBLED_AFTER))]),
      ),
  );
}

async function requirePublic({ config }: Shop, url: string): Promise<void> {
  const { refusedAddresses } = await import('../../platform/http/public-addresses.ts');
  const refused = (await refusedAddresses(url, config.privateWebhookAddresses)).join();
  if (!refused) return;
  throw new Refusal(
    400,
    'private_address',
    `The address is a private one, and webhooks go only to public ones. To allow it, start the shop with SEND_WEBHOOKS_TO=${refused}`,
  );
}

/** The log has only the host, because the rest of an address often holds a password. */
function log(trx: Transaction, actorId: number, { url }: EndpointRow, summary: string): Promise<void> {
  return logChange(trx, actorId, { kind: 'webhooks', subject: new URL(url).host, summary });
}

const eventsJson = (events: string[]): string => JSON.stringify([...new Set(events)]);

export async function addEndpoint(
  shop: Shop,
  { url, events, enabled = true }: NewEndpoint,
  actorId: number,
): Promise<EndpointRow> {
  await requirePublic(shop, url);
  return withCatalogue(shop.db, async (trx) => {
    if ((await countOf(trx.selectFrom('webhook_endpoints'))) >= LIMITS.webhookEndpoints)
      throw conflict('too_many', `A shop can have at most ${LIMITS.webhookEndpoints} webhook endpoints.`);
    const row = await insertAndRead(trx, 'webhook_endpoints', {
      url,
      events: eventsJson(events),
      state: enabled ? 'on' : 'off',
      secret: newSecret(),
      created_at: now(),
    });
    await log(trx, actorId, row, `Added for ${endpointView(row).events.join(', ')}`);
    return row;
  });
}

export async function changeEndpoint(
  shop: Shop,
  id: string,
  { url, events, enabled }: EndpointChanges,
  actorId: number,
): Promise<void> {
  if (url !== undefined && url !== (await requireEndpoint(shop.db, id)).url) await requirePublic(shop, url);
  await shop.db.transaction().execute(async (trx) => {
    const before = await requireEndpoint(trx, id);
    const isMoved = url !== undefined && url !== before.url;
    const state = enabled === undefined ? before.state : enabled ? 'on' : 'off';
    const after = await updateAndRead(trx, 'webhook_endpoints', before.id, {
      url,
      events: events && eventsJson(events),
      state,
      failing_since: isMoved || state !== before.state ? null : undefined,
    });
    const changes = [
      isMoved && `Address changed from one at ${new URL(before.url).host}`,
      after.events !== before.events && `Events changed to ${endpointView(after).events.join(', ')}`,
      state !== before.state && `Switched ${state}`,
    ].filter(Boolean);
    if (changes.length > 0) await log(trx, actorId, after, changes.join('; '));
  });
}

/** For a day both secrets sign, so that the program can change over without missing a message. */
export function rollSecret(db: Database, id: string, actorId: number): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const before = await requireEndpoint(trx, id);
    const after = await updateAndRead(trx, 'webhook_endpoints', before.id, {
      secret: newSecret(),
      old_secret: before.secret,
      old_secret_until: fromNow(OLD_SECRET_LASTS),
    });
    await log(trx, actorId, after, 'New secret');
    return after.secret;
  });
}

/** Its deliveries may be very many, so a job clears them away. */
export function deleteEndpoint(db: Database, id: string, actorId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const row = await requireEndpoint(trx, id);
    await trx.deleteFrom('webhook_endpoints').where('id', '=', row.id).execute();
    await log(trx, actorId, row, 'Deleted');
  });
}
