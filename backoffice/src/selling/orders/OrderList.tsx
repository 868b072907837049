import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, useDataProvider, useListContext } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { FilterTabs, searchFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn, Table } from '../../platform/lists/Table.tsx';
import { OrderBulkBar } from '../bulk-orders/OrderBulkBar.tsx';
import { NewOrderButton } from './NewOrderButton.tsx';
import { DeleteOrder } from './OrderActions.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';
import type { OrderProvider } from './order-provider.ts';

const Column = DataTable.Col<Row<Order>>;

const filters = [
  searchFilter('Number, name, part, SKU or invoice'),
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

const empty = (
  <Notice title="No orders yet" text="They appear here as soon as they are placed. You can try one yourself.">
    <Button href="/purchase">Go to the shop</Button>
  </Notice>
);

function StageTabs(): ReactElement {
  const provider = useDataProvider<OrderProvider>();
  const { filterValues } = useListContext();
  const { data: counts } = useQuery({
    // The stage is in the key, so that each change of tab counts again and the numbers are as fresh as the rows.
    queryKey: ['orders', 'counts', filterValues],
    queryFn: () => provider.countOrders(filterValues),
    placeholderData: keepPreviousData,
  });
  const tabs = (Object.keys(STAGE_LABELS) as OrderStage[]).map((stage) => ({
    value: stage === 'all' ? undefined : stage,
    label: STAGE_LABELS[stage],
    count: counts?.[stage],
  }));
  return <FilterTabs source="stage" label="Stage" tabs={tabs} />;
}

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
      <Clamp lines={1}>{order.custName}</Clamp>
      <Detail className="wide">
        <Clamp lines={1}>{order.email}</Clamp>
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

export function OrderList(): ReactElement {
  const mayDelete = useCan('orders.delete');
  return (
    <ListPage
      title="Orders"
      sort={{ field: 'number', order: 'DESC' }}
      actions={<NewOrderButton />}
      tabs={<StageTabs />}
      filters={filters}
      empty={empty}
    >
      <Table selectable>
        <Column source="number" label="Order" className="figure" render={numberCell} />
        <DateColumn source="createdAt" label="Placed" />
        <Column source="custName" label="Customer" sx={{ width: { lg: 190 } }} render={customerCell} />
        <Column label="Parts" className="wide" render={partsCell} />
        <Column label="Delivery" className="wide" sx={{ width: 120 }} render={deliveryCell} />
        <Column source="paymentStatus" label="Payment" className="wide" render={paymentCell} />
        <Column source="fulfilmentStatus" label="Status" className="wide" render={statusCell} />
        <Column source="grandTotal" label="Total" className="figure" align="right" render={totalCell} />
        {mayDelete && <ActionsColumn<Order> render={(order) => <DeleteOrder order={order} inList />} />}
      </Table>
      <OrderBulkBar />
    </ListPage>
  );
}
