import type { Purchase } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { Button, Card } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice, Pending } from '../../platform/layout/States.tsx';
import { usePurchase } from '../purchase-orders/use-purchase.ts';
import { DeliveryCount } from './DeliveryCount.tsx';
import { ALL_RECEIPTS } from './ReceiptShow.tsx';
import { useCounting } from './use-counting.ts';

function Receiving({ purchase }: { purchase?: Purchase }): ReactElement {
  const count = useCounting(purchase?._id);
  if (purchase?.units.toCome !== 0) return <DeliveryCount purchase={purchase} count={count} />;
  return (
    <Card>
      <Notice
        title="Nothing is left to come"
        text="If more has arrived, it can be received without an order."
      >
        <Button component={Link} to="/receipts/create">
          Receive without an order
        </Button>
      </Notice>
    </Card>
  );
}

function ReceivePurchase({ id }: { id: string }): ReactElement {
  const query = usePurchase(id);
  const purchase = query.data;
  return (
    <Page title={`Receive ${purchase?.number ?? ''}`} summary={purchase?.supplierName} parent={ALL_RECEIPTS}>
      {purchase ? <Receiving purchase={purchase} /> : <Pending query={query} />}
    </Page>
  );
}

export function ReceivePage(): ReactElement {
  const id = useSearchParams()[0].get('purchase');
  if (id) return <ReceivePurchase key={id} id={id} />;
  return (
    <Page
      title="Receive without an order"
      summary="Goods of a purchase order are received from that order. Here they would stay on order."
      parent={ALL_RECEIPTS}
    >
      <Receiving />
    </Page>
  );
}
