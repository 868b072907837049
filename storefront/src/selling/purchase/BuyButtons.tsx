import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  canOrder,
  describeRange,
  quantityProblem,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeShelf, describeWait, waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { onSessionChange, storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { lazy, type ReactElement, Suspense, useEffect, useId, useState, useSyncExternalStore } from 'react';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { RestockForm } from '../../catalogue/restock-alerts/RestockForm.tsx';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { addToBasket, changeItem, quantityIn } from '../basket/basket.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { DeliveryNote } from '../basket/DeliveryNote.tsx';
import { QuantityStepper } from '../basket/QuantityStepper.tsx';
import { hasUnansweredOrder } from '../checkout/order-attempts.ts';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { QuantityPrices } from './QuantityPrices.tsx';

// The order form and its libraries are loaded only when somebody buys.
const Counter = lazy(async () => ({ default: (await import('./Counter.tsx')).Counter }));

/** Ends a part's address to have the order form open on arrival, with a quantity if it is not the smallest. */
const TO_BUY = /^#buy(?:-([1-9]\d{0,6}))?$/;

/** What differs between shops in a part's offer. */
export interface Buying {
  /** False in a shop that lists no bikes. */
  asksFit?: boolean;
  guestCheckout?: boolean;
  delivers?: boolean;
}

interface Props extends Buying {
  part: Part;
  bike: KnownBike | null;
}

function whenItLeaves(part: Part, quantity: number, delivers = false): string {
  const wait = describeWait(waitFor(part, quantity), delivers ? 'shipped' : 'collected');
  return wait || describeShelf(part);
}

export function BuyButtons({ part, bike, guestCheckout, delivers }: Props): ReactElement {
  const account = useSyncExternalStore(onSessionChange, storedAccount, () => null);
  const [chosen, setChosen] = useState<number>();
  const quantity = chosen ?? part.sellable.min;
  const isAllowed = !quantityProblem(quantity, part.sellable);
  const hintId = useId();
  const login = loginAddress(`${partAddress(part)}#buy${chosen ? `-${chosen}` : ''}`);
  const [form, setForm] = useState<'open' | 'closed'>();

  useEffect(() => {
    // With its form closed, the order component still tells what became of an order that got no answer.
    if (hasUnansweredOrder()) setForm('closed');
    const toBuy = TO_BUY.exec(location.hash);
    if (!toBuy) return;
    setChosen(Number(toBuy[1]) || undefined);
    history.replaceState(null, '', location.pathname + location.search);
    if (storedAccount()) setForm('open');
  }, []);

  function checkOut(): void {
    // Coming back and pressing again must not double the order.
    const missing = quantity - quantityIn(basketItems(), part._id);
    if (missing > 0) addToBasket(part, missing);
    else if (chosen) changeItem(part._id, { quantity });
    location.assign('/checkout');
  }

  function finish(): void {
    setForm('closed');
    setChosen(undefined);
    // An expired sign-in removes the form along with its message, so the login page has to explain.
    if (!storedAccount()) leaveFor(login);
  }

  return (
    <div>
      {canOrder(part.sellable) ? (
        <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-3 max-sm:[&_button]:px-2">
          <QuantityPrices part={part} quantity={quantity} />
          {part.backorder && (
            <div aria-live="polite" className="col-span-full">
              <WaitNote words={whenItLeaves(part, isAllowed ? quantity : part.sellable.min, delivers)} />
            </div>
          )}
          <QuantityStepper
            quantity={quantity}
            range={part.sellable}
            describedBy={hintId}
            onChange={setChosen}
          />
          <AddToBasket part={part} quantity={isAllowed ? quantity : null} />
          <p
            id={hintId}
            aria-live="polite"
            className="col-span-full text-sm font-semibold text-danger empty:sr-only"
          >
            {!isAllowed && `${describeRange(part.sellable)}.`}
          </p>
          {account || guestCheckout || !isAllowed ? (
            <Button
              look="outline"
              className="col-span-full"
              disabled={!isAllowed}
              onClick={guestCheckout ? checkOut : () => setForm('open')}
            >
              buy now
            </Button>
          ) : (
            <a href={login} className={buttonClass({ look: 'outline', className: 'col-span-full' })}>
              buy now
            </a>
          )}
          {delivers && <DeliveryNote partId={part._id} quantity={isAllowed ? quantity : part.sellable.min} />}
        </div>
      ) : (
        <RestockForm key={account?.email} partId={part._id} email={account?.email ?? ''} />
      )}
      {account && form && (
        <Suspense key={`counter ${account.email}`}>
          <Counter
            part={form === 'open' && canOrder(part.sellable) ? part : null}
            quantity={quantity}
            bike={bike}
            account={account}
            onClose={() => setForm('closed')}
            onAnswered={finish}
          />
        </Suspense>
      )}
    </div>
  );
}
