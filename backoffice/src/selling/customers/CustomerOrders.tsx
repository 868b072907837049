import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Clamp } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { FulfilmentBadge, PaymentBadge } from '../orders/OrderStatus.tsx';

function entry(order: Order): Entry {
  const { _id, number, lines, reference, createdAt, grandTotal, currency } = order;
  return {
    key: _id,
    title: (
      <>
        <Link to={`/orders/${_id}`} sx={{ mr: 0.5 }}>
          #{number}
        </Link>{' '}
        <PaymentBadge order={order} /> <FulfilmentBadge order={order} />
      </>
    ),
    text: <Clamp lines={1}>{lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ')}</Clamp>,
    at: createdAt,
    detail: reference,
    aside: formatMoney(grandTotal, currency),
  };
}

export function CustomerOrders({ userId }: { userId: string }): ReactElement {
  return (
    <Section title="Orders">
      <InnerList<Row<Order>> resource="orders" filter={{ userId }} perPage={5} none="No orders yet.">
        {(orders) => (
          <>
            <Entries items={orders} entry={entry} sx={{ mb: 2 }} />
            <Link to={listAddress('orders', { userId })} variant="body2">
              Search these orders
            </Link>
          </>
        )}
      </InnerList>
    </Section>
  );
}
