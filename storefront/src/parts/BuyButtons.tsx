import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { loginAddress } from '@motorcycle-parts/shared/users/login-address';
import { storedAccount } from '@motorcycle-parts/shared/users/session';
import { lazy, type ReactElement, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { Button, buttonClass } from '../ui/Button.tsx';
import { onAccountChange } from '../users/account-changes.ts';
import { TO_BUY } from './part-address.ts';
import { RestockForm } from './RestockForm.tsx';

// The order form and its libraries wait until somebody buys.
const Counter = lazy(async () => ({ default: (await import('./Counter.tsx')).Counter }));

interface Props {
  part: Part;
  /** Where a visitor comes back to after logging in. */
  address: string;
  onOrdered: () => void;
}

export function BuyButtons({ part, address, onOrdered }: Props): ReactElement {
  const account = useSyncExternalStore(onAccountChange, storedAccount, () => null);
  const [form, setForm] = useState<'open' | 'closed'>();

  useEffect(() => {
    if (location.hash !== TO_BUY) return;
    history.replaceState(null, '', location.pathname + location.search);
    if (storedAccount()) setForm('open');
  }, []);

  function finish(): void {
    setForm('closed');
    onOrdered();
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
            <a href={loginAddress(address + TO_BUY)} className={buttonClass({ look: 'outline' })}>
              buy now
            </a>
          )}
          <AddToBasket part={part} />
        </div>
      ) : (
        <RestockForm
          key={account?.email}
          partId={part._id}
          email={account?.email ?? ''}
          onRefused={onOrdered}
        />
      )}
      {account && form && (
        <Suspense key={account.email}>
          <Counter
            part={form === 'open' && part.inStock ? part : null}
            account={account}
            onClose={() => setForm('closed')}
            onAnswered={finish}
          />
        </Suspense>
      )}
    </div>
  );
}
