import { ApiError, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { onPersonLeft } from '@motorcycle-parts/shared/platform/session/session';
import type { Checkout } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { onBasketChange } from '../basket/basket-storage.ts';
import { choose } from '../basket/choices.ts';
import { POLL_MS } from '../orders/CheckingPayment.tsx';
import { takeTokenFromAddress } from '../orders/guest-token.ts';
import { paymentPath } from '../orders/order-paths.ts';
import { tellPaymentPage } from '../payments/from-checkout.ts';
import { type EnteredCard, payNewOrder } from '../payments/pay-new-order.ts';
import { reloadMyTrade } from '../trade/use-my-trade.ts';
import { forgetDraft } from './checkout-values.ts';
import { orderSender, type Placed } from './place-order.ts';

export interface CheckingOut {
  /** The card fields put themselves here. */
  card: RefObject<EnteredCard | null>;
  send: (request: Checkout) => Promise<void>;
  error: Error | undefined;
  /** True from the press until an error, or until the next page has loaded. */
  isBusy: boolean;
  /** True when the card's outcome has not come within `POLL_MS`. */
  isOverdue: boolean;
}

const NO_CARD = new ApiError(400, 'no_card', 'Please check your card details, or pay another way.');

function explained(error: Error): Error {
  if (!(error instanceof ApiError) || error.code !== 'wrong_amount') return error;
  return new ApiError(error.status, error.code, `The total has changed. ${error.message} Please check it.`);
}

export function useCheckout(): CheckingOut {
  const [placeOrder] = useState(() => orderSender('/checkout'));
  const card = useRef<EnteredCard | null>(null);
  // A second press can come before the first has been rendered.
  const isSending = useRef(false);
  const [stage, setStage] = useState<'busy' | 'overdue'>();
  const [failure, setFailure] = useState<Error>();

  // The reason for a refusal may no longer hold once the basket changes, so its message is cleared then.
  const isRefused = failure && isRefusal(failure);
  useEffect(() => (isRefused ? onBasketChange(() => setFailure(undefined)) : undefined), [isRefused]);
  // Otherwise the next person to sign in would be asked to try again for the last person's order.
  useEffect(() => onPersonLeft(() => setFailure(undefined)), []);

  async function finish(
    { id, token, earlier }: Placed,
    request: Checkout,
    entered: EnteredCard | null,
  ): Promise<void> {
    // From here on a reload, or a bank that sends her back, leads to the order and not to an empty checkout.
    history.replaceState(null, '', paymentPath(id, token));
    takeTokenFromAddress();
    forgetDraft();
    choose({ coupon: '' });
    tellPaymentPage(id, { otherWay: request.payment !== 'card' });
    // An earlier try may have had another address, so she sees that order before her card is charged for it.
    if (entered && !earlier) {
      setTimeout(() => setStage('overdue'), POLL_MS);
      tellPaymentPage(id, {
        failure: await payNewOrder({ _id: id, grandTotal: request.grandTotal ?? 0 }, entered),
      });
    }
    leaveFor(location.pathname);
  }

  async function send(request: Checkout): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    const byCard = request.payment === 'card' && request.grandTotal !== 0;
    const entered = byCard ? card.current : null;
    setFailure(undefined);
    setStage('busy');
    try {
      if (byCard && !(await entered?.check())) throw NO_CARD;
      await finish(await placeOrder(request), request, entered);
    } catch (error) {
      isSending.current = false;
      setStage(undefined);
      setFailure(explained(error as Error));
      if (!isRefusal(error as Error)) return;
      // A fresh quote shows the reason for a refusal beside the part that caused it, with a button to fix it.
      getQueryClient().invalidateQueries({ queryKey: ['quote'] });
      reloadMyTrade();
    }
  }

  return { card, send, error: failure, isBusy: stage !== undefined, isOverdue: stage === 'overdue' };
}
