import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { onSessionChange, storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { lazy, type ReactElement, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { partAddress, TO_BUY } from '../../catalogue/parts/part-address.ts';
import { RestockForm } from '../../catalogue/restock-alerts/RestockForm.tsx';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { hasUnansweredOrder } from '../checkout/order-attempts.ts';

// The order form and its libraries are loaded only when somebody buys.
const Counter = lazy(async () => ({ default: (await import('./Counter.tsx')).Counter }));

interface Props {
  part: Part;
  bike: KnownBike | null;
}

export function BuyButtons({ part, bike }: Props): ReactElement {
  const account = useSyncExternalStore(onSessionChange, storedAccount, () => null);
  const login = loginAddress(partAddress(part) + TO_BUY);
  const [form, setForm] = useState<'open' | 'closed'>();

  useEffect(() => {
    // With its form closed, the order component still tells what became of an order that got no answer.
    if (hasUnansweredOrder()) setForm('closed');
    if (location.hash !== TO_BUY) return;
    history.replaceState(null, '', location.pathname + location.search);
    if (storedAccount()) setForm('open');
  }, []);

  function finish(): void {
    setForm('closed');
    // An expired sign-in removes the form along with its message, so the login page has to explain.
    if (!storedAccount()) leaveFor(login);
  }

  return (
    <div>
      {part.inStock ? (
        <div className="grid grid-cols-2 gap-3 max-sm:[&_button]:px-2">
          {account ? (
            <Button look="outline" onClick={() => setForm('open')}>
              buy now
            </Button>
          ) : (
            <a href={login} className={buttonClass({ look: 'outline' })}>
              buy now
            </a>
          )}
          <AddToBasket part={part} />
        </div>
      ) : (
        <RestockForm key={account?.email} partId={part._id} email={account?.email ?? ''} />
      )}
      {account && form && (
        <Suspense key={`counter ${account.email}`}>
          <Counter
            part={form === 'open' && part.inStock ? part : null}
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
