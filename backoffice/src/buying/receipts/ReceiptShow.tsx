import type { Receipt, ReceivedLine } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { compareBins } from '@motorcycle-parts/shared/catalogue/stock/bins';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { When } from '../../platform/display/figures.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { LineList, LineRow } from '../purchase-orders/LineList.tsx';
import { PurchaseLines } from '../purchase-orders/PurchaseLines.tsx';
import { usePurchase } from '../purchase-orders/use-purchase.ts';

export const ALL_RECEIPTS = { to: '/receipts', label: 'All deliveries' };

function customersRow({ partId, name, sku, bin, orders }: ReceivedLine): ReactElement {
  return (
    <LineRow key={partId} name={name} details={[sku, bin && `bin ${bin}`]}>
      <Stack sx={{ gap: 0.75 }}>
        {orders.map(({ orderId, number, customer, paid, onAccount, quantity }) => (
          <div key={orderId}>
            <strong>{quantity}</strong> for{' '}
            <Link to={`/orders/${orderId}`} underline="always">
              #{number}
            </Link>{' '}
            {customer} {!paid && !onAccount && <Badge tone="waiting">unpaid</Badge>}
          </div>
        ))}
      </Stack>
    </LineRow>
  );
}

function shelfRow({ partId, name, sku, bin, toShelf }: ReceivedLine): ReactElement {
  return (
    <LineRow key={partId} name={name} details={[sku]}>
      <div>
        <strong>{toShelf}</strong>{' '}
        {bin ? (
          <>
            to bin <strong>{bin}</strong>
          </>
        ) : (
          'to the shelf'
        )}
      </div>
    </LineRow>
  );
}

/** What was short can be cancelled, or given a new date, while the delivery note is at hand. */
function StillToCome({ purchaseId }: { purchaseId: string }): ReactNode {
  const purchase = usePurchase(purchaseId).data;
  if (!purchase?.units.toCome) return null;
  const lines = purchase.lines.filter(({ toCome }) => toCome > 0);
  return <PurchaseLines title="Still to come" purchase={{ ...purchase, lines }} />;
}

function receiptPage({ purchaseOrder, note, units, by, createdAt, lines }: Receipt): ReactElement {
  const awaited = lines.filter(({ orders }) => orders.length > 0);
  const shelved = lines.filter(({ toShelf }) => toShelf > 0).sort((a, b) => compareBins(a.bin, b.bin));
  const summary = (
    <span>
      <When at={createdAt} withTime />{' '}
      {[by, purchaseOrder?.supplierName, note].map((text) => text && ` · ${text}`)}
    </span>
  );
  const actions = (
    <>
      {awaited.length > 0 && (
        <Button variant="contained" component={RouterLink} to="/sending">
          Send orders
        </Button>
      )}
      {purchaseOrder && (
        <Button component={RouterLink} to={`/purchase-orders/${purchaseOrder._id}`}>
          Open {purchaseOrder.number}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={`${counted(units, 'unit')} received`}
      parent={ALL_RECEIPTS}
      summary={summary}
      actions={actions}
    >
      <Stack sx={{ gap: 2 }}>
        {awaited.length > 0 && (
          <Section title="For customers" hint="Reserved for the orders that have waited longest.">
            <LineList label="Parts">{awaited.map(customersRow)}</LineList>
          </Section>
        )}
        {shelved.length > 0 && (
          <Section title="For the shelf">
            <LineList label="Parts">{shelved.map(shelfRow)}</LineList>
          </Section>
        )}
        {purchaseOrder && <StillToCome purchaseId={purchaseOrder._id} />}
      </Stack>
    </Page>
  );
}

export function ReceiptShow(): ReactElement {
  return <ShowRecord waiting={{ title: 'Delivery', parent: ALL_RECEIPTS }}>{receiptPage}</ShowRecord>;
}
