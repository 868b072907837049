import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { When } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { StageTabs } from '../../platform/lists/StageTabs.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { useWarehouse } from '../../platform/settings/use-shop.ts';
import { OrderBulkBar } from '../bulk-orders/OrderBulkBar.tsx';
import { DeleteOrder } from './OrderActions.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';

const Column = DataTable.Col<Order>;

const filters = [
  // This one shows only after a link to one customer's orders.
  <LookupInput<Row<User>>
    key="userId"
    source="userId"
    reference="users"
    label="Only this customer"
    placeholder="Name or e-mail"
    detail={(user) => user.email}
  />,
];

const empty = {
  title: 'No orders yet',
  text: 'They appear here as soon as they are placed. You can try one yourself.',
  children: <Button href="/purchase">Go to the shop</Button>,
};

function numberCell({ _id, number }: Order): ReactElement {
  return (
    <Link to={`/orders/${_id}`} sx={{ display: 'block', py: 1.25 }}>
      #{number}
    </Link>
  );
}

function customerCell(order: Order): ReactElement {
  return (
    <>
      <Link to={`/orders/${order._id}`} className="phone" sx={{ display: 'block', py: 0.5 }}>
        #{order.number}
      </Link>
      <Clamp lines={1}>{(order.onAccount && order.company) || order.custName}</Clamp>
      <Detail className="wide" lines={1}>
        {order.reference ? `Ref. ${order.reference}` : order.email}
      </Detail>
      <Detail className="narrow">
        <When at={order.createdAt} />
        <Box sx={{ my: 0.5 }}>
          <PaymentBadge order={order} /> <FulfilmentBadge order={order} />
        </Box>
      </Detail>
    </>
  );
}

function partsCell({ lines }: Order): ReactElement {
  return <Clamp>{lines.map((line) => `${line.quantity}\u00a0×\u00a0${line.name}`).join(', ')}</Clamp>;
}

const deliveryCell = ({ delivery }: Order): ReactNode =>
  delivery.chosen ? <Clamp>{delivery.name}</Clamp> : '–';
const paymentCell = (order: Order): ReactNode => <PaymentBadge order={order} />;
const statusCell = (order: Order): ReactNode => <FulfilmentBadge order={order} />;
const totalCell = (order: Order): ReactNode => formatMoney(order.grandTotal, order.currency);

function ListActions(): ReactElement {
  const maySend = useCan('orders.send');
  return (
    <>
      {useWarehouse() && maySend && (
        <Button component={RouterLink} to="/sending">
          Send orders
        </Button>
      )}
      <CreateButton resource="orders" label="New order" />
    </>
  );
}

export function OrderList(): ReactElement {
  const mayDelete = useCan('orders.delete');
  return (
    <ListPage
      title="Orders"
      sort={{ field: 'number', order: 'DESC' }}
      actions={<ListActions />}
      tabs={<StageTabs labels={STAGE_LABELS} rare={['waiting', 'problems']} />}
      search="Number, name, part, SKU or invoice"
      filters={filters}
      empty={empty}
      bulk={<OrderBulkBar />}
    >
      <Column source="number" label="Order" className="figure roomy" render={numberCell} />
      <DateColumn source="createdAt" label="Placed" />
      <Column source="custName" label="Customer" sx={{ width: { lg: 190 } }} render={customerCell} />
      <Column label="Parts" className="wide" render={partsCell} />
      <Column label="Delivery" className="wide" sx={{ width: 120 }} render={deliveryCell} />
      <Column source="paymentStatus" label="Payment" className="wide" render={paymentCell} />
      <Column source="fulfilmentStatus" label="Status" className="wide" render={statusCell} />
      <Column source="grandTotal" label="Total" align="right" render={totalCell} />
      {mayDelete && <ActionsColumn<Order> render={(order) => <DeleteOrder order={order} inList />} />}
    </ListPage>
  );
}
