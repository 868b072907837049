import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { INVOICE_TITLES } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { Detail } from '../../platform/display/Detail.tsx';
import { formatDay } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';

export function InvoicesCard({ order }: { order: OrderDetail }): ReactNode {
  if (order.invoices.length === 0) return null;
  return (
    <Section title="Invoices">
      {order.invoices.map(({ kind, number, date, total }) => (
        <Stack key={number} direction="row" sx={{ justifyContent: 'space-between', gap: 2 }}>
          <div>
            <Link to={`/orders/${order._id}/invoices/${encodeURIComponent(number)}`}>
              {INVOICE_TITLES[kind]} {number}
            </Link>
            <Detail>{formatDay(date)}</Detail>
          </div>
          {formatMoney(kind === 'invoice' ? total : -total, order.currency)}
        </Stack>
      ))}
    </Section>
  );
}
