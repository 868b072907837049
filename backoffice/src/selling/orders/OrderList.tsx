import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { Filters } from '../../platform/lists/Filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { CustomerFilter } from './CustomerFilter.tsx';
import { DeleteOrder } from './DeleteOrder.tsx';
import { NewOrderButton } from './NewOrderButton.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';
import { StageTabs } from './StageTabs.tsx';

const Column = DataTable.Col<Row<Order>>;

const filters = (
  <>
    <StageTabs />
    <Filters searches="Number, name, e-mail, phone or part">
      <CustomerFilter />
    </Filters>
  </>
);

function numberCell(order: Row<Order>): ReactElement {
  return (
    <Link component={RouterLink} to={`/orders/${order.id}`} sx={{ display: 'block', py: 1.25 }}>
      #{order.number}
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

export function OrderList(): ReactElement {
  return (
    <ListPage
      title="Orders"
      sort={{ field: 'number', order: 'DESC' }}
      filters={filters}
      actions={<NewOrderButton />}
      empty={
        <Notice
          title="No orders yet"
          text="They appear here as soon as they are placed. You can try one yourself."
        >
          <Button href="/purchase" variant="outlined" color="secondary">
            Go to the shop
          </Button>
        </Notice>
      }
    >
      <Table>
        <Column source="number" label="Order" className="figure" render={numberCell} />
        <Column
          source="createdAt"
          label="Placed"
          className="wide"
          sortByOrder="DESC"
          render={(order) => <When at={order.createdAt} />}
        />
        <Column source="custName" label="Customer" sx={{ width: { lg: 190 } }} render={customerCell} />
        <Column label="Parts" className="wide" render={partsCell} />
        <Column
          label="Delivery"
          className="wide"
          sx={{ width: 130 }}
          render={(order) => (order.delivery.chosen ? <Clamp>{order.delivery.name}</Clamp> : '–')}
        />
        <Column
          source="paymentStatus"
          label="Payment"
          className="wide"
          render={(order) => <PaymentBadge order={order} />}
        />
        <Column
          source="fulfilmentStatus"
          label="Status"
          className="wide figure"
          render={(order) => <FulfilmentBadge order={order} />}
        />
        <Column
          source="grandTotal"
          label="Total"
          className="figure"
          align="right"
          render={(order) => formatMoney(order.grandTotal, order.currency)}
        />
        <Column
          label={ACTIONS_LABEL}
          className="actions"
          render={(order) => <DeleteOrder order={order} inList />}
        />
      </Table>
    </ListPage>
  );
}
