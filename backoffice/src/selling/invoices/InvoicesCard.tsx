import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { INVOICE_TITLES, pdfPath } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Section } from '../../platform/layout/Section.tsx';

export function InvoicesCard({ order }: { order: OrderDetail }): ReactNode {
  if (order.invoices.length === 0) return null;
  return (
    <Section title="Invoices">
      <Entries
        items={order.invoices}
        entry={({ kind, number, date, total, dueOn }) => ({
          key: number,
          title: (
            <Link to={`/orders/${order._id}/invoices/${encodeURIComponent(number)}`}>
              {INVOICE_TITLES[kind]} {number}
            </Link>
          ),
          text: dueOn && `Due ${formatDay(dueOn)}${order.amountDue > 0 ? '' : ', settled'}`,
          detail: `${formatDay(date)} · ${formatMoney(kind === 'invoice' ? total : -total, order.currency)}`,
          aside: (
            <DownloadButton
              label="PDF"
              aria-label={`PDF of ${number}`}
              size="small"
              path={pdfPath(order._id, number)}
            />
          ),
        })}
      />
      {order.payment?.method !== 'card' && (
        <Button
          component={RouterLink}
          to={`/orders/${order._id}/receipt`}
          size="small"
          startIcon={<PrintIcon />}
        >
          Receipt
        </Button>
      )}
    </Section>
  );
}
