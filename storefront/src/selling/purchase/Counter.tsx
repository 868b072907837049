import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { Toasts } from '../../platform/ui/Toasts.tsx';
import { OrderModal } from './OrderModal.tsx';
import { OrderOutcome } from './OrderOutcome.tsx';
import { type OrderRequest, useOrdering } from './use-ordering.ts';

interface Props {
  /** The part whose order form is open. */
  part: Part | null;
  /** What the form starts with, if not the smallest order. */
  quantity?: number;
  bike: KnownBike | null;
  account: Account;
  onClose: () => void;
  /** Called when an order for this part has succeeded or failed. */
  onAnswered: (partId: string) => void;
}

/** The order form for one part, and what came of it. */
export function Counter({ part, quantity, bike, account, onClose, onAnswered }: Props): ReactElement {
  const ordering = useOrdering();

  async function order(request: OrderRequest): Promise<void> {
    await ordering.place(request);
    onAnswered(request.partId);
  }

  return (
    <>
      {part && (
        <OrderModal
          part={part}
          wanted={quantity}
          bike={bike}
          account={account}
          onOrder={order}
          onClose={onClose}
        />
      )}
      <OrderOutcome ordering={ordering} covered={part !== null} />
      <Toasts />
    </>
  );
}
