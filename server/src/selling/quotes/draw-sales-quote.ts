import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { SalesQuoteLine } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeLineWait } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import { drawDocument, party, type Wording } from '../../platform/pdf/draw-document.ts';
import type { Column } from '../../platform/pdf/draw-rows.ts';
import { missingLetterNote } from '../../platform/pdf/paper.ts';
import type { PdfTask } from '../../platform/pdf/pdf-process.ts';
import type { SalesQuotePaper } from './sales-quote-pdf.ts';

function partiesOf({ quote, seller, billingAddress }: SalesQuotePaper): Wording<SalesQuoteLine>['parties'] {
  const { company, custName, email, phone, delivery } = quote;

  return [
    party('From', seller),
    party('For', [...new Set([company, custName, ...billingAddress, email, phone])].filter(Boolean)),
    ...(delivery.address ? [party('Delivery address', addressLines(delivery.address))] : []),
  ];
}

function wordingOf(paper: SalesQuotePaper): Wording<SalesQuoteLine> {
  const { number, state, currency, delivery, taxIncluded, replaces, ...quote } = paper.quote;
  const money = (amount: number): string => formatMoney(amount, currency);
  const percent = (rate: number): string => `${formatCount(rate)}%`;
  const charged = quote.taxes.filter(({ tax }) => tax > 0);
  const taxColumns: Column<SalesQuoteLine>[] = [
    ...(taxIncluded ? [{ label: 'Before tax', cell: ({ net }: SalesQuoteLine) => money(net) }] : []),
    { label: 'Tax rate', cell: ({ taxRate }) => percent(taxRate) },
  ];
  const taxes = charged.map(({ rate, tax }) => [
    `${taxIncluded ? 'Includes tax' : 'Tax'} at ${percent(rate)}`,
    money(tax),
  ]);
  const sums = [
    ['Goods', money(quote.totalPrice)],
    ...(delivery.address ? [[`Delivery (${delivery.name})`, money(delivery.price)]] : []),
    ...taxes,
  ];
  const basis = charged.length > 0 ? ` Prices ${taxIncluded ? 'include' : 'exclude'} tax.` : '';
  const notes = [
    quote.note,
    quote.obstacle?.message ?? '',
    quote.reverseCharge
      ? 'Reverse charge: no tax is charged, because the buyer owes it in her own country.'
      : '',
    `These prices hold through ${formatDay(quote.lastDay)}, while stock lasts: nothing is put aside until you order.`,
    `${delivery.address ? '' : 'For collection from the shop. '}Amounts are in ${currency}.${basis} This is not an invoice.`,
    missingLetterNote(paper),
  ];
  return {
    title: 'Quote',
    number,
    author: paper.seller[0] ?? '',
    facts: {
      'Quote number': number,
      Date: formatDay(paper.date),
      'Valid through': formatDay(quote.lastDay),
      ...(replaces && { Replaces: replaces.number }),
      ...(state !== 'open' && { Status: state }),
    },
    parties: partiesOf(paper),
    rows: quote.lines.map((line) => ({
      ...line,
      sku: [line.sku, describeLineWait(line)].filter(Boolean).join(' · '),
    })),
    columns: [
      { label: 'Qty', cell: ({ quantity }) => String(quantity) },
      { label: 'Unit price', cell: ({ price }) => money(price) },
      ...(charged.length > 0 ? taxColumns : []),
      { label: 'Amount', cell: ({ total }) => money(total) },
    ],
    sums: Object.fromEntries(sums),
    total: { label: 'Total', amount: money(quote.grandTotal) },
    notes: notes.filter(Boolean),
  };
}

export function drawSalesQuote({ salesQuote, ...letterhead }: PdfTask<'salesQuote'>): Promise<Buffer> {
  return drawDocument(letterhead, () => wordingOf(salesQuote));
}
