import type { PurchaseSummary } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { ReceiptSummary } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { describeDue, PurchaseBadge, ReceiveButton } from '../purchase-orders/PurchaseStatus.tsx';
import { ReceiptShow } from './ReceiptShow.tsx';
import { ReceivePage } from './ReceivePage.tsx';

const Column = DataTable.Col<ReceiptSummary>;

function expectedEntry(purchase: PurchaseSummary): Entry {
  const { _id, number, supplierName, units, late } = purchase;
  const title = (
    <>
      {supplierName} {late && <PurchaseBadge purchase={purchase} />}
    </>
  );
  const detail = `${number} · ${counted(units.toCome, 'unit')} ${describeDue(purchase)}`;
  return { key: _id, title, detail, aside: <ReceiveButton purchase={purchase} /> };
}

const expected = (
  <Box sx={{ mb: 2 }}>
    <Section title="Expected">
      <InnerList<Row<PurchaseSummary>>
        resource="purchase-orders"
        filter={{ status: 'sent' }}
        sort={{ field: 'createdAt', order: 'ASC' }}
        perPage={10}
        none="Nothing is on order."
      >
        {(purchases) => <Entries items={purchases} entry={expectedEntry} />}
      </InnerList>
    </Section>
  </Box>
);

function dateCell({ _id, createdAt }: ReceiptSummary): ReactElement {
  return (
    <Link to={`/receipts/${_id}`}>
      <When at={createdAt} withTime />
    </Link>
  );
}

function sourceCell({ purchaseOrder, note }: ReceiptSummary): ReactElement {
  return (
    <>
      {purchaseOrder?.supplierName ?? 'Without an order'}
      <Detail>{[purchaseOrder?.number, note].filter(Boolean).join(' · ')}</Detail>
    </>
  );
}

function ReceiptList(): ReactElement {
  return (
    <ListPage
      title="Deliveries"
      above={expected}
      actions={
        <Button component={RouterLink} to="/receipts/create">
          Receive without an order
        </Button>
      }
      empty={{
        title: 'Nothing received yet',
        text: 'What you receive is added to the stock, and goes first to the orders that wait for it.',
      }}
    >
      <Column source="createdAt" label="Received" render={dateCell} />
      <Column label="From" render={sourceCell} />
      <Column label="By" className="roomy" render={({ by }) => by} />
      <Column label="Units" align="right" render={({ units }) => formatCount(units)} />
    </ListPage>
  );
}

export const receiptResource: ShopResource = {
  name: 'receipts',
  label: 'Deliveries',
  list: ReceiptList,
  routes: { create: ReceivePage, ':id': ReceiptShow },
  access: { list: 'stock.keep' },
};
