import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Checkout } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { describeTerms } from '@motorcycle-parts/shared/selling/trade/trade-wording';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { STOPPED } from '../trade/YourTerms.tsx';

export type Payment = Checkout['payment'];

export interface AccountOffer {
  credit: string;
  terms: string;
  /** Why this order cannot go on the account, if it cannot. */
  problem?: string;
}

/** Nothing, unless she has a credit limit. */
export function accountOffer(standing: Standing | undefined, total: number): AccountOffer | undefined {
  if (!standing?.trade?.creditLimit) return undefined;
  const money = (amount: number): string => formatMoney(amount, standing.currency);
  const { available } = standing.credit;
  const terms = `There is nothing to pay now. We invoice the parts as they leave, and each invoice is due ${describeTerms(standing.trade.termsDays)}.`;
  if (standing.stopped) return { credit: 'Stopped', terms, problem: STOPPED };
  const overLimit = `This order is ${money(total - available)} over what your credit limit leaves. Order less, or pay for this one now.`;
  return {
    credit: `${money(available)} available`,
    terms,
    problem: total > available ? overLimit : undefined,
  };
}

/** What she has chosen, or else the shop's usual way while that is not open to her. */
export function openPayment(chosen: Payment, shop: ShopInfo, offer: AccountOffer | undefined): Payment {
  const isOpen = { account: offer && !offer.problem, card: shop.stripe, in_advance: true };
  if (isOpen[chosen]) return chosen;
  return shop.stripe ? 'card' : 'in_advance';
}
