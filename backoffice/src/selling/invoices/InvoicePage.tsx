import { INVOICE_TITLES } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useParams } from 'react-router-dom';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { PrintButton } from '../sheets/Sheet.tsx';
import { InvoiceSheet } from './InvoiceSheet.tsx';
import type { InvoiceProvider } from './invoice-provider.ts';

export function InvoicePage(): ReactElement {
  const { id = '', number = '' } = useParams();
  const provider = useDataProvider<InvoiceProvider>();
  const query = useQuery({
    queryKey: ['invoices', id, number],
    queryFn: () => provider.getInvoice(id, number),
  });
  const invoice = query.data;
  return (
    <Page
      isSheet
      title={invoice ? `${INVOICE_TITLES[invoice.kind]} ${invoice.number}` : 'Invoice'}
      parent={{
        to: `/orders/${encodeURIComponent(id)}`,
        label: invoice ? `Order #${invoice.orderNumber}` : 'Order',
      }}
      actions={invoice && <PrintButton label="Print or save as PDF" />}
    >
      {invoice ? <InvoiceSheet invoice={invoice} /> : <Pending query={query} />}
    </Page>
  );
}
