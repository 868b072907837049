import { fromStripeAmount } from '@motorcycle-parts/shared/selling/payments/stripe-units';
import type Stripe from 'stripe';
import type { CardRefund, Dispute, Intent } from '../card-provider.ts';

const INTENT_STATUSES: Record<string, Intent['status']> = {
  requires_payment_method: 'payable',
  requires_confirmation: 'payable',
  requires_action: 'payable',
  succeeded: 'succeeded',
  canceled: 'cancelled',
};

const REFUND_STATUSES: Record<string, CardRefund['status']> = {
  succeeded: 'succeeded',
  failed: 'failed',
  canceled: 'failed',
};

export function intentOf(intent: Stripe.PaymentIntent): Intent {
  return {
    id: intent.id,
    status: INTENT_STATUSES[intent.status] ?? 'processing',
    clientSecret: intent.client_secret,
    received: fromStripeAmount(intent.amount_received, intent.currency),
    currency: intent.currency.toUpperCase(),
    orderId: Number(intent.metadata.order_id),
    live: intent.livemode,
  };
}

export function refundOf(refund: Stripe.Refund): CardRefund {
  return {
    id: refund.id,
    key: refund.metadata?.refund_key,
    amount: fromStripeAmount(refund.amount, refund.currency),
    status: REFUND_STATUSES[refund.status ?? ''] ?? 'pending',
  };
}

export function disputeOf(dispute: Stripe.Dispute): Dispute {
  return {
    id: dispute.id,
    status: dispute.status,
    reason: dispute.reason,
    amount: fromStripeAmount(dispute.amount, dispute.currency),
    blocksRefunds: !dispute.is_charge_refundable,
  };
}
