import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactNode } from 'react';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { useMyTrade } from '../trade/use-my-trade.ts';

interface Props {
  part: Part;
  quantity: number | null;
  account: Account;
}

/** The order form's orders are paid in advance, which a customer with credit does not expect. */
export function OnAccountNote({ part, quantity, account }: Props): ReactNode {
  const standing = useMyTrade(account).data;
  if (!standing?.trade?.creditLimit || standing.stopped) return null;
  return (
    <div className="flex items-center justify-between gap-4 text-sm">
      <p>
        To order on account, add it to{' '}
        <a href="/basket" className="link">
          your basket
        </a>
        .
      </p>
      <AddToBasket part={part} quantity={quantity} compact />
    </div>
  );
}
