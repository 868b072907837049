import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button, Card } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice, Pending } from '../../platform/layout/States.tsx';
import { OnRoll, Receipt } from './Receipt.tsx';
import { useReceipt } from './use-receipt.ts';

export function ReceiptPage(): ReactElement {
  const { id = '' } = useParams();
  const { receipt, ...query } = useReceipt(id);
  const parent = {
    to: `/orders/${encodeURIComponent(id)}`,
    label: receipt ? `Order #${receipt.order.number}` : 'Order',
  };
  const printButton = (
    <Button variant="contained" startIcon={<PrintIcon />} onClick={() => print()}>
      Print
    </Button>
  );
  return (
    <Page title="Receipt" parent={parent} actions={receipt && printButton}>
      {receipt === undefined && <Pending query={query} />}
      {receipt === null && <Notice title="No receipt yet" text="An order has one once it is invoiced." />}
      {receipt && (
        <Card sx={{ maxWidth: '84mm', px: 2 }}>
          <Receipt {...receipt} />
          <OnRoll {...receipt} />
        </Card>
      )}
    </Page>
  );
}
