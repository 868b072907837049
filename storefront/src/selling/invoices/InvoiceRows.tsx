import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { InvoiceWording } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { ReactElement } from 'react';

const NUMBER = 'pl-4 text-right whitespace-nowrap';
const DETAIL = `${NUMBER} max-sm:not-print:hidden`;

type Props = Pick<InvoiceWording, 'columns'> & { invoice: Invoice };

export function InvoiceRows({ invoice, columns }: Props): ReactElement {
  const rows = invoice.rows.map((row, position) => ({ ...row, position }));

  return (
    <table className="w-full tabular-nums">
      <thead>
        <tr className="border-b border-ink text-sm *:pb-2 *:font-semibold">
          <th className="w-full text-left">Description</th>
          {columns.map(({ label, isDetail }) => (
            <th key={label} className={isDetail ? DETAIL : NUMBER}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.position} className="break-inside-avoid border-b border-steel-100 align-top *:py-2.5">
            <td className="wrap-anywhere">
              {row.name} {row.sku && <span className="block text-xs text-steel-700">{row.sku}</span>}
            </td>
            {columns.map(({ label, isDetail, cell }) => (
              <td key={label} className={isDetail ? DETAIL : NUMBER}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
