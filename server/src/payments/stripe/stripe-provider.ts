import Stripe from 'stripe';
import type { Log } from '../../config/log.ts';
import { conflict, Refusal } from '../../http/refusal.ts';
import type { CardProvider, Intent } from '../card-provider.ts';
import { requireChargeable, tooSmall, toStripeAmount } from './stripe-amounts.ts';
import type { StripeConfig } from './stripe-config.ts';
import { disputeOf, intentIdOf, intentOf, refundOf } from './stripe-objects.ts';

const SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const POLICY = {
  'script-src': SCRIPTS,
  'frame-src': [...SCRIPTS, 'https://hooks.stripe.com'],
  'connect-src': ['https://api.stripe.com'],
};

function refusalOf(error: unknown, log: Log): Refusal {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  if (error.code === 'amount_too_small') return tooSmall();
  if (error.code === 'resource_missing')
    return conflict('unknown_to_provider', 'Stripe does not know this payment.');
  if (
    error instanceof Stripe.errors.StripeInvalidRequestError ||
    error instanceof Stripe.errors.StripeCardError
  ) {
    return conflict('provider_refused', `Stripe refused: ${error.message}`);
  }
  // Not the message: for a wrong key it quotes part of the key.
  log.warn({ type: error.type, status: error.statusCode }, 'A call to Stripe failed');
  return new Refusal(
    503,
    'provider_unavailable',
    'The card payment service cannot be reached. Please try again shortly.',
  );
}

export function stripeProvider(config: StripeConfig, log: Log): CardProvider {
  const { hostname, port, protocol } = new URL(config.apiUrl);
  const secure = protocol === 'https:';
  const stripe = new Stripe(config.secretKey, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    timeout: 15_000,
    telemetry: false,
  });

  const ask = <Answer>(call: Promise<Answer>): Promise<Answer> =>
    call.catch((error: unknown) => {
      throw refusalOf(error, log);
    });

  const findIntent = (id: string): Promise<Intent | undefined> =>
    ask(stripe.paymentIntents.retrieve(id)).then(intentOf, (error: Refusal) => {
      if (error.code !== 'unknown_to_provider') throw error;
      return undefined;
    });

  return {
    publishableKey: config.publishableKey,
    policy: POLICY,
    findIntent,

    async createIntent({ id, number, amount, currency }) {
      requireChargeable(amount, currency);
      const created = stripe.paymentIntents.create({
        amount: toStripeAmount(amount, currency),
        currency: currency.toLowerCase(),
        allowed_payment_method_types: ['card'],
        description: `Order ${number}`,
        metadata: { order_id: String(id) },
      });
      return intentOf(await ask(created));
    },

    cancelIntent: (id) =>
      ask(stripe.paymentIntents.cancel(id)).then(intentOf, (error: Refusal) => {
        if (error.status !== 409) throw error;
        return findIntent(id);
      }),

    async refund(intentId, key, amount, currency) {
      const refund = {
        payment_intent: intentId,
        amount: toStripeAmount(amount, currency),
        metadata: { refund_key: key },
      };
      return refundOf(await ask(stripe.refunds.create(refund, { idempotencyKey: key })));
    },

    async refundsOf(intentId) {
      const list = stripe.refunds.list({ payment_intent: intentId, limit: 100 });
      return (await ask(list.autoPagingToArray({ limit: 10_000 }))).map(refundOf).reverse();
    },

    disputesOf: async (intentId) =>
      (await ask(stripe.disputes.list({ payment_intent: intentId, limit: 100 }))).data.map(disputeOf),

    intentOfEvent(body, signature) {
      try {
        if (config.webhookSecret)
          return intentIdOf(stripe.webhooks.constructEvent(body, signature, config.webhookSecret));
      } catch {
        // The library's message can reveal the end of the secret.
      }
      throw new Refusal(400, 'bad_signature', 'The signature does not match STRIPE_WEBHOOK_SECRET.');
    },
  };
}
