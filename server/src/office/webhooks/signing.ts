import { createHmac, hash, randomBytes } from 'node:crypto';
import { now } from '../../platform/database/values.ts';
import type { DeliveryRow, EndpointRow } from '../../platform/webhooks/webhook-tables.ts';

const PREFIX = 'whsec_';

export function newSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** The time is part of it, because a restored backup gives out row ids again, and a receiver skips ids that it knows. */
export function webhookIdOf({ id, endpoint_id, created_at }: DeliveryRow): string {
  return `msg_${hash('sha256', `${id} ${endpoint_id} ${created_at}`, 'hex').slice(0, 32)}`;
}

/** Null once the secret before the present one has stopped signing. */
export function oldSecretUntil({ old_secret_until: until }: EndpointRow): string | null {
  return until && until > now() ? until : null;
}

/** The three headers of Standard Webhooks. */
export function signedHeaders(endpoint: EndpointRow, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const { secret, old_secret } = endpoint;
  const secrets = old_secret && oldSecretUntil(endpoint) ? [secret, old_secret] : [secret];
  const signatures = secrets.map((each) => {
    const key = Buffer.from(each.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
