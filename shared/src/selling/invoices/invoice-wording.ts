import { formatCount, formatDay, numberFormat } from '../../platform/locale/locale.ts';
import { decimalsOf } from '../../platform/money/currencies.ts';
import { formatMoney } from '../../platform/money/money.ts';
import { type Invoice, taxesOf } from './invoice-schemas.ts';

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
  /** Why it was credited, why no tax is charged, and how to pay. */
  reasons: string[];
  terms: string;
}

function percent(rate = 0): string {
  return `${formatCount(rate)}%`;
}

function formatUnitPrice(price: number, currency: string): string {
  return numberFormat(`${currency} unit`, () => ({
    style: 'currency',
    currency,
    minimumFractionDigits: decimalsOf(currency),
    maximumFractionDigits: 10,
  })).format(price);
}

function partiesOf({ seller, buyer, deliveredTo = [], reverseCharge }: Invoice): InvoiceWording['parties'] {
  const numbered = (taxNumber = ''): string =>
    taxNumber && `${reverseCharge ? 'VAT' : 'Tax'} number ${taxNumber}`;
  const party = (heading: string, all: (string | undefined)[]): InvoiceWording['parties'][number] => {
    const [name = '', ...lines] = all.filter((line): line is string => Boolean(line));
    return { heading, name, lines };
  };
  return [
    party('From', [seller.name, ...seller.address, numbered(seller.taxNumber), seller.email, seller.phone]),
    party('To', [
      buyer.company === buyer.name ? '' : buyer.company,
      buyer.name,
      ...buyer.address,
      numbered(buyer.taxNumber),
      buyer.email,
    ]),
    ...(deliveredTo.length ? [party('Delivery address', deliveredTo)] : []),
  ];
}

type Table = Pick<InvoiceWording, 'columns'> & { basis: string };

/** The columns between the quantity and the total. */
function netTable({ rows, currency, tax }: Invoice): Table {
  const money = (amount: number): string => formatMoney(amount, currency);
  const discount: Table['columns'] = [
    { label: 'Discount', cell: ({ netDiscount }) => (netDiscount ? money(-netDiscount) : '') },
  ];
  return {
    columns: [
      { label: 'Unit price', cell: ({ netPrice = 0 }) => formatUnitPrice(netPrice, currency) },
      ...(rows.some(({ netDiscount }) => netDiscount) ? discount : []),
      { label: 'Before tax', cell: (row) => money(row.net) },
      { label: 'Tax rate', cell: (row) => percent(row.taxRate) },
    ],
    basis: tax > 0 ? ' Unit prices exclude tax.' : '',
  };
}

/** A document that was issued without net prices keeps the columns that it had then. */
function oneRateTable({ currency, taxRate, taxIncluded }: Invoice): Table {
  return {
    columns: [
      { label: 'Unit price', cell: (row) => formatMoney(row.price, currency) },
      { label: 'Before tax', cell: (row) => formatMoney(row.net, currency) },
      { label: `Tax ${percent(taxRate)}`, cell: (row) => formatMoney(row.tax, currency) },
    ],
    basis: taxRate > 0 ? ` Unit prices ${taxIncluded ? 'include' : 'exclude'} tax.` : '',
  };
}

function sumsOf(invoice: Invoice): InvoiceWording['sums'] {
  const taxes = taxesOf(invoice);
  const nets = taxes.length > 1 ? taxes : [];
  const sums: [string, number][] = [
    ...nets.map(({ rate, net }): [string, number] => [`Before tax, at ${percent(rate)}`, net]),
    ['Total before tax', invoice.net],
    ...taxes.map(({ rate, tax }): [string, number] => [`Tax at ${percent(rate)}`, tax]),
  ];
  return Object.fromEntries(sums.map(([label, amount]) => [label, formatMoney(amount, invoice.currency)]));
}

function paymentWords({ amountDue, dueOn, currency }: Invoice): string {
  if (dueOn) return `On account. Please pay by ${formatDay(dueOn)}. `;
  return amountDue
    ? `Left to pay on the order when this was issued: ${formatMoney(amountDue, currency)}. `
    : 'Paid in full. ';
}

/** All that an invoice or credit note says, so that the customer's copy, the shop's and the PDF read the same. */
export function invoiceWording(invoice: Invoice): InvoiceWording {
  const { kind, currency, note, noTaxReason = '', howToPay = '' } = invoice;
  const title = INVOICE_TITLES[kind];
  const { columns, basis } = invoice.taxes ? netTable(invoice) : oneRateTable(invoice);
  return {
    title,
    facts: {
      [`${title} number`]: invoice.number,
      Date: formatDay(invoice.date),
      ...(invoice.dueOn && { Due: formatDay(invoice.dueOn) }),
      Order: `#${invoice.orderNumber}`,
      ...(invoice.reference && { 'Your reference': invoice.reference }),
      ...(invoice.credits && { 'Corrects invoice': invoice.credits }),
      ...(invoice.coupon && { Coupon: invoice.coupon }),
    },
    parties: partiesOf(invoice),
    columns: [
      { label: 'Qty', cell: (row) => String(row.quantity) },
      ...columns.map((column) => ({ ...column, isDetail: true })),
      { label: 'Total', cell: (row) => formatMoney(row.total, currency) },
    ],
    sums: sumsOf(invoice),
    total: {
      label: kind === 'invoice' ? 'Total' : 'Total credited',
      amount: formatMoney(invoice.total, currency),
    },
    reasons: [note && `Reason: ${note}`, noTaxReason, howToPay && `How to pay: ${howToPay}`].filter(Boolean),
    terms: `${kind === 'invoice' ? paymentWords(invoice) : ''}Amounts are in ${currency}.${basis}`,
  };
}

export function pdfPath(orderId: string, number: string): string {
  return `/order/${encodeURIComponent(orderId)}/invoices/${encodeURIComponent(number)}/pdf`;
}
