import { toStripeAmount } from '@motorcycle-parts/shared/selling/payments/stripe-units';
import type { Log } from '../../../platform/config/log.ts';
import type { Refusal } from '../../../platform/http/refusal.ts';
import type { CardProvider, Intent } from '../card-provider.ts';
import { refuseAmount, requireMinimum } from './stripe-amounts.ts';
import { stripeClient } from './stripe-client.ts';
import type { StripeConfig } from './stripe-config.ts';
import { intentIdOf, requireSigned } from './stripe-events.ts';
import { disputeOf, intentOf, refundOf } from './stripe-objects.ts';

const SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const POLICY = {
  'script-src': SCRIPTS,
  'frame-src': [...SCRIPTS, 'https://hooks.stripe.com'],
  'connect-src': ['https://api.stripe.com'],
};

/** A refund whose answer is lost holds up its order, so it is worth a longer wait. */
const PATIENT = { timeout: 15_000, maxNetworkRetries: 2 };

export function stripeProvider(config: StripeConfig, log: Log, hangUp: AbortSignal): CardProvider {
  const client = stripeClient(config, log, hangUp);
  const { stripe, ask, keyProblem } = client;

  const findIntent = (id: string): Promise<Intent | undefined> =>
    ask('read payment intents', stripe.paymentIntents.retrieve(id)).then(intentOf, (error: Refusal) => {
      if (error.code !== 'unknown_to_provider') throw error;
      return undefined;
    });

  return {
    publishableKey: config.publishableKey,
    policy: POLICY,
    keyProblem,
    findIntent,

    async createIntent({ id, number, amount, currency }) {
      requireMinimum(amount, currency);
      const created = stripe.paymentIntents.create({
        amount: toStripeAmount(amount, currency),
        currency: currency.toLowerCase(),
        allowed_payment_method_types: ['card'],
        description: `Order ${number}`,
        metadata: { order_id: String(id) },
      });
      return intentOf(await ask('write payment intents', created.catch(refuseAmount)));
    },

    cancelIntent: (id) =>
      ask('write payment intents', stripe.paymentIntents.cancel(id)).then(intentOf, (error: Refusal) => {
        if (!['provider_refused', 'unknown_to_provider'].includes(error.code)) throw error;
        return findIntent(id);
      }),

    async refund(intentId, key, amount, currency) {
      const refund = {
        payment_intent: intentId,
        amount: toStripeAmount(amount, currency),
        metadata: { refund_key: key },
      };
      const created = stripe.refunds.create(refund, { ...PATIENT, idempotencyKey: key });
      return refundOf(await ask('write refunds', created));
    },

    async refundsOf(intentId) {
      const list = stripe.refunds.list({ payment_intent: intentId, limit: 100 });
      return (await ask('read refunds', list.autoPagingToArray({ limit: 10_000 }))).map(refundOf).reverse();
    },

    async disputesOf(intentId) {
      const list = stripe.disputes.list({ payment_intent: intentId, limit: 100 });
      return (await ask('read disputes', list)).data.map(disputeOf);
    },

    async intentOfEvent(body, signature) {
      requireSigned(body, signature, config.webhookSecret);
      return intentIdOf(client, body);
    },
  };
}
