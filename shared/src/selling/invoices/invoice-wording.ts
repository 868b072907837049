import { formatCount, formatDay } from '../../platform/locale/locale.ts';
import { formatMoney } from '../../platform/money/money.ts';
import type { Invoice } from './invoice-schemas.ts';

export const INVOICE_TITLES: Record<Invoice['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};

export interface InvoiceWording {
  title: string;
  facts: Record<string, string>;
  parties: { heading: string; name: string; lines: string[] }[];
  /** The columns after the description. A phone's screen leaves out the details, and paper has them all. */
  columns: { label: string; isDetail?: boolean; cell: (row: Invoice['rows'][number]) => string }[];
  sums: Record<string, string>;
  total: { label: string; amount: string };
  reason: string;
  terms: string;
}

/** All that an invoice or credit note says, so that the customer's copy and the shop's read the same. */
export function invoiceWording(invoice: Invoice): InvoiceWording {
  const { kind, seller, buyer, currency, taxRate } = invoice;
  const title = INVOICE_TITLES[kind];
  const money = (amount: number): string => formatMoney(amount, currency);
  const taxNumber = seller.taxNumber && `Tax number ${seller.taxNumber}`;
  const basis = taxRate > 0 ? ` Unit prices ${invoice.taxIncluded ? 'include' : 'exclude'} tax.` : '';
  return {
    title,
    facts: {
      [`${title} number`]: invoice.number,
      Date: formatDay(invoice.date),
      Order: `#${invoice.orderNumber}`,
      ...(invoice.credits && { 'Corrects invoice': invoice.credits }),
    },
    parties: [
      {
        heading: 'From',
        name: seller.name,
        lines: [...seller.address, taxNumber, seller.email, seller.phone],
      },
      { heading: 'To', name: buyer.name, lines: [...buyer.address, buyer.email] },
    ],
    columns: [
      { label: 'Qty', cell: (row) => String(row.quantity) },
      { label: 'Unit price', isDetail: true, cell: (row) => money(row.price) },
      { label: 'Before tax', isDetail: true, cell: (row) => money(row.net) },
      { label: `Tax ${formatCount(taxRate)}%`, isDetail: true, cell: (row) => money(row.tax) },
      { label: 'Total', cell: (row) => money(row.total) },
    ],
    sums: { 'Total before tax': money(invoice.net), [`Tax at ${formatCount(taxRate)}%`]: money(invoice.tax) },
    total: { label: kind === 'invoice' ? 'Total' : 'Total credited', amount: money(invoice.total) },
    reason: invoice.note && `Reason: ${invoice.note}`,
    terms: `${kind === 'invoice' ? 'Paid in full. ' : ''}Amounts are in ${currency}.${basis}`,
  };
}
