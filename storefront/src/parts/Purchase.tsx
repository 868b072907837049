import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { Account } from '@motorcycle-parts/shared/users/session';
import { type ReactElement, useState } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { OrderModal } from '../orders/OrderModal.tsx';
import { OrderOutcome } from '../orders/OrderOutcome.tsx';
import { type OrderRequest, useOrdering } from '../orders/use-ordering.ts';
import { Toasts } from '../ui/Toasts.tsx';
import { RequireSignIn } from '../users/guards.tsx';
import { Catalogue } from './Catalogue.tsx';

function Counter({ account }: { account: Account }): ReactElement {
  const [part, setPart] = useState<Part | null>(null);
  const ordering = useOrdering();

  async function order(request: OrderRequest): Promise<void> {
    await ordering.place(request);
    // The customer may have moved on to another part while waiting.
    setPart((open) => (open?._id === request.partId ? null : open));
  }

  return (
    <>
      <Catalogue onBuy={setPart} />
      {part && <OrderModal part={part} account={account} onOrder={order} onClose={() => setPart(null)} />}
      <OrderOutcome ordering={ordering} covered={part !== null} />
    </>
  );
}

export function Purchase(): ReactElement {
  return (
    <BrowserRouter>
      <RequireSignIn>{(account) => <Counter account={account} />}</RequireSignIn>
      <Toasts />
    </BrowserRouter>
  );
}
