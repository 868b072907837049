import type { ReactElement, ReactNode } from 'react';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { orderPath } from '../orders/order-paths.ts';
import { acknowledge, type EarlierOrder, useEarlierOrders } from './earlier-orders.ts';
import { OutcomeBar } from './OutcomeBar.tsx';

function EarlierOrderBar(earlier: EarlierOrder): ReactElement {
  const { _id, number, lines } = earlier.order;
  const seen = (): void => acknowledge(earlier);
  const text = (
    <>
      <strong className="font-semibold">Your earlier try went through.</strong>{' '}
      <span className="line-clamp-2">
        Order #{number}: {lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ')}
      </span>
    </>
  );
  return (
    <OutcomeBar text={text}>
      <Button look="onDark" small onClick={seen}>
        OK
      </Button>
      <a
        href={orderPath(_id, earlier.attempt.token)}
        onClick={seen}
        className={buttonClass({ look: 'racing', small: true })}
      >
        See the order
      </a>
    </OutcomeBar>
  );
}

/**
 * Shows orders that were placed although the browser never got the answer. If such an order took the last
 * units, the customer cannot find it by trying again, so it is shown without being asked for.
 */
export function EarlierOrders(): ReactNode {
  return useEarlierOrders().map((earlier) => <EarlierOrderBar key={earlier.attempt.key} {...earlier} />);
}
