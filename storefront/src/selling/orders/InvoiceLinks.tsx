import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { INVOICE_TITLES } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { invoicePath } from './order-paths.ts';
import { PdfButton } from './PdfButton.tsx';

export function InvoiceLinks({ order }: { order: OrderDetail }): ReactNode {
  if (order.invoices.length === 0) return null;
  return (
    <Panel title="Invoices">
      <ul className="grid gap-3">
        {order.invoices.map(({ kind, number, date, total, dueOn }) => (
          <li key={number} className="flex gap-3">
            <Icon name="file-document-outline" className="size-6 text-accent" />
            <div className="grow">
              <Link to={invoicePath(order._id, number)} className="link">
                {INVOICE_TITLES[kind]} {number}
              </Link>
              <p className="text-sm text-steel-700">
                {formatDay(date)} · {formatMoney(total, order.currency)}
              </p>
              {dueOn && (
                <p className="text-sm font-semibold">
                  Due {formatDay(dueOn)}
                  {order.amountDue === 0 && ', settled'}
                </p>
              )}
            </div>
            <PdfButton compact orderId={order._id} number={number} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
