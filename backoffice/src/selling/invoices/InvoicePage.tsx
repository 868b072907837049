import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import {
  INVOICE_TITLES,
  invoiceWording,
  pdfPath,
} from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Facts } from '../../platform/display/Facts.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { GrandTotal } from '../lines/Totals.tsx';
import { PrintButton, Sheet } from '../sheets/Sheet.tsx';
import { TextLines } from '../sheets/TextLines.tsx';

const tableStyle = {
  '&& tr > * + *': { textAlign: 'right', whiteSpace: 'nowrap' },
  '& td': { verticalAlign: 'top' },
  '& .detail': { '@media screen and (max-width: 599px)': { display: 'none' } },
};

const WIDE_ON_PHONE = { gridColumn: { xs: 'span 2', sm: 'auto' } };

function InvoiceSheet({ invoice }: { invoice: Invoice }): ReactElement {
  const { title, facts, parties, columns, sums, total, reasons, terms } = invoiceWording(invoice);
  const rows = invoice.rows.map((row, position) => ({ ...row, position }));
  const head = (
    <>
      <Typography variant="h1" component="h2" sx={WIDE_ON_PHONE}>
        {title}
      </Typography>
      <Box sx={WIDE_ON_PHONE}>
        <Facts facts={facts} />
      </Box>
      {parties.map(({ heading, name, lines }, index) => (
        <Box key={heading} sx={{ gridColumn: index === 0 ? 1 : 2 }}>
          <Detail>{heading}</Detail>
          <strong>{name}</strong>
          <TextLines lines={lines} />
        </Box>
      ))}
    </>
  );

  return (
    <Sheet name={title} head={head}>
      <Box component="table" sx={tableStyle}>
        <thead>
          <tr>
            <th>Description</th>
            {columns.map(({ label, isDetail }) => (
              <th key={label} className={isDetail ? 'detail' : undefined}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.position}>
              <td>
                {row.name}
                <Detail>{row.sku}</Detail>
              </td>
              {columns.map(({ label, isDetail, cell }) => (
                <td key={label} className={isDetail ? 'detail' : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Box>
      <Box sx={{ ml: 'auto', mb: 4, maxWidth: 320, breakInside: 'avoid' }}>
        <Facts facts={{ ...sums, [total.label]: <GrandTotal>{total.amount}</GrandTotal> }} />
      </Box>
      {reasons.map((reason) => (
        <Typography key={reason} variant="body2">
          {reason}
        </Typography>
      ))}
      <Detail>{terms}</Detail>
    </Sheet>
  );
}

export function InvoicePage(): ReactElement {
  const { id = '', number = '' } = useParams();
  const query = useGetOne<Row<Invoice>>(`orders/${encodeURIComponent(id)}/invoices`, { id: number });
  const invoice = query.data;
  return (
    <Page
      isSheet
      title={invoice ? `${INVOICE_TITLES[invoice.kind]} ${invoice.number}` : 'Invoice'}
      parent={{
        to: `/orders/${encodeURIComponent(id)}`,
        label: invoice ? `Order #${invoice.orderNumber}` : 'Order',
      }}
      actions={
        invoice && (
          <>
            <DownloadButton label="Download PDF" path={pdfPath(id, number)} />
            <PrintButton />
          </>
        )
      }
    >
      {invoice ? <InvoiceSheet invoice={invoice} /> : <Pending query={query} />}
    </Page>
  );
}
