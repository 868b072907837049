import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { ReactElement } from 'react';

const NUMBER = 'pl-4 text-right whitespace-nowrap';
/** A phone's screen has no room for these. Paper always has them. */
const DETAIL = `${NUMBER} max-sm:not-print:hidden`;

export function InvoiceRows({ invoice }: { invoice: Invoice }): ReactElement {
  const money = (amount: number): string => formatMoney(amount, invoice.currency);
  const rows = invoice.rows.map((row, position) => ({ ...row, position }));

  return (
    <table className="w-full tabular-nums">
      <thead>
        <tr className="border-b border-ink text-sm *:pb-2 *:font-semibold">
          <th className="w-full text-left">Description</th>
          <th className={NUMBER}>Qty</th>
          <th className={DETAIL}>Unit price</th>
          <th className={DETAIL}>Before tax</th>
          <th className={DETAIL}>Tax {invoice.taxRate}%</th>
          <th className={NUMBER}>Total</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.position} className="break-inside-avoid border-b border-steel-100 align-top *:py-2.5">
            <td className="wrap-anywhere">
              {row.name} {row.sku && <span className="block text-xs text-steel-700">{row.sku}</span>}
            </td>
            <td className={NUMBER}>{row.quantity}</td>
            <td className={DETAIL}>{money(row.price)}</td>
            <td className={DETAIL}>{money(row.net)}</td>
            <td className={DETAIL}>{money(row.tax)}</td>
            <td className={NUMBER}>{money(row.total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
