import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { ChooseDelivery } from '../delivery/ChooseDelivery.tsx';
import { DeliverySummary } from '../orders/DeliverySummary.tsx';
import { OrderCard } from '../orders/OrderCard.tsx';
import { OrderTotals } from '../orders/OrderTotals.tsx';
import { WithOrder } from '../orders/WithOrder.tsx';
import { Sum, Sums } from '../pricing/Sums.tsx';
import { fromCheckout } from './from-checkout.ts';
import { Settled } from './Settled.tsx';
import { WaysToPay } from './WaysToPay.tsx';

type Step = 'delivery' | 'pay' | 'settled';

function prompt(order: Order, step: Step, underWay: boolean): string {
  if (step === 'pay' && underWay) return `Your payment is being confirmed for order #${order.number}.`;
  if (step === 'delivery')
    return `Please pay for order #${order.number}. First, how would you like to get it?`;
  if (step === 'pay') {
    if (order.paid)
      return `Your order #${order.number} has changed. Please pay the remaining ${formatMoney(order.amountDue, order.currency)}.`;
    const placed = fromCheckout(order._id) ? 'Your order is placed. ' : '';
    return `${placed}Please pay ${formatMoney(order.grandTotal, order.currency)} for order #${order.number}.`;
  }
  if (order.fulfilmentStatus === 'cancelled') return 'This order was cancelled, so there is nothing to pay.';
  if (order.onAccount && !order.paid)
    return `Thank you. Order #${order.number} is on your account, so there is nothing to pay here.`;
  return order.paid ? 'Thank you. We have received your payment.' : 'There is nothing to pay for this order.';
}

function Summary({ order, step }: { order: Order; step: Step }): ReactElement {
  return (
    <div className="min-w-0 md:col-start-2 md:row-span-2 md:row-start-1">
      <OrderCard order={order}>
        {step === 'delivery' ? (
          <Sums>
            <Sum label="Parts">{formatMoney(order.totalPrice, order.currency)}</Sum>
            <Sum label="Total">After your choice</Sum>
          </Sums>
        ) : (
          <OrderTotals order={order} />
        )}
      </OrderCard>
    </div>
  );
}

function Steps({ order }: { order: Order }): ReactElement {
  const { data: shop, error, refetch } = useShopInfo();
  const [changing, setChanging] = useState(false);
  const [underWay, setUnderWay] = useState(false);
  const unpaidStep = (changing && !order.paid) || !order.delivery.chosen ? 'delivery' : 'pay';
  const step = canMove(order, 'pay') ? unpaidStep : 'settled';

  // The button that led to the next step is gone, and the page may be scrolled far below it.
  const promptLine = useRef<HTMLParagraphElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    scrollTo(0, 0);
    promptLine.current?.focus({ preventScroll: true });
  }, [step]);

  if (!shop) return <Awaited title="The ways to pay could not be loaded" error={error} retry={refetch} />;
  const change = !underWay && !order.paid && (shop.deliveryMethods.length > 0 || order.delivery.address) && (
    <Button look="quiet" small onClick={() => setChanging(true)}>
      Change
    </Button>
  );

  return (
    <>
      <p className="text-xl font-semibold">Hello, {order.custName}</p>
      <p ref={promptLine} tabIndex={-1} aria-live="polite" className="mb-6 text-xl text-steel-700">
        {prompt(order, step, underWay)}
      </p>
      <div className="grid items-start gap-x-6 max-md:gap-y-6 md:grid-cols-2 md:grid-rows-[auto_1fr]">
        {step === 'settled' && <Settled order={order} />}
        {step === 'delivery' && (
          <ChooseDelivery order={order} shop={shop} onDone={() => setChanging(false)} />
        )}
        {step === 'pay' && <DeliverySummary order={order} action={change} />}
        <Summary order={order} step={step} />
        {step === 'pay' && (
          <div className="grid min-w-0 gap-6 md:mt-6">
            <WaysToPay order={order} shop={shop} onUnderWay={setUnderWay} />
          </div>
        )}
      </div>
    </>
  );
}

export function Payment({ account }: { account?: Account }): ReactElement {
  return <WithOrder account={account}>{(order) => <Steps order={order} />}</WithOrder>;
}
