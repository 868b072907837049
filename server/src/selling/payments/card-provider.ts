import type { Policy } from '../../platform/http/security-headers.ts';

// Amounts are the shop's minor units. Every call can throw a Refusal: 503 when the outcome is unknown,
// and a 4xx when the provider said no.

export interface Intent {
  id: string;
  /** `processing` also stands for any status that is not known here. */
  status: 'payable' | 'processing' | 'succeeded' | 'cancelled';
  clientSecret: string | null;
  received: number;
  currency: string;
  orderId: number;
  /** False for a payment in the provider's test mode, which moves no money. */
  live: boolean;
}

export interface CardRefund {
  id: string;
  /** The key that the shop asked for it with. Undefined for one made elsewhere. */
  key: string | undefined;
  amount: number;
  status: 'pending' | 'succeeded' | 'failed';
}

export interface Dispute {
  id: string;
  status: string;
  reason: string;
  amount: number;
  blocksRefunds: boolean;
}

export interface CardProvider {
  publishableKey: string;
  /** What the payment page must be allowed to load. */
  policy: Policy;
  /** What the owner must mend, while the provider refuses the shop's key. */
  keyProblem(): string | undefined;
  createIntent(order: { id: number; number: number; amount: number; currency: string }): Promise<Intent>;
  /** Undefined if the provider does not know it, as after a change of account. */
  findIntent(id: string): Promise<Intent | undefined>;
  /** Cancels it if it still can be, and gives it as it then is. */
  cancelIntent(id: string): Promise<Intent | undefined>;
  /** Repeating a key does not refund again. */
  refund(intentId: string, key: string, amount: number, currency: string): Promise<CardRefund>;
  refundsOf(intentId: string): Promise<CardRefund[]>;
  disputesOf(intentId: string): Promise<Dispute[]>;
  /** Checks a webhook's signature, and gives the intent that it concerns, if any. */
  intentOfEvent(body: Buffer, signature: string): Promise<string | undefined>;
}

declare module '../../platform/shop.ts' {
  interface Shop {
    /** Undefined while the shop takes offline payments only. */
    cards: CardProvider | undefined;
  }
}
