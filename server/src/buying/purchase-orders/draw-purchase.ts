import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { drawDocument, type Wording } from '../../platform/pdf/draw-document.ts';
import { missingLetterNote } from '../../platform/pdf/paper.ts';
import type { PdfTask } from '../../platform/pdf/pdf-process.ts';
import type { NamedLine } from './find-purchases.ts';
import { totalOf } from './purchase-tables.ts';

export interface PurchasePaper {
  number: string;
  date: string;
  account: string;
  buyer: { name: string; lines: string[] };
  supplier: { name: string; lines: string[] };
  currency: string;
  lines: NamedLine[];
  note: string;
}

declare module '../../platform/pdf/pdf-process.ts' {
  interface PdfDocuments {
    purchase: PurchasePaper;
  }
}

function numbersOf({ supplier_sku, sku }: NamedLine): string {
  return [supplier_sku && `Your number ${supplier_sku}`, sku && `Our SKU ${sku}`].filter(Boolean).join(' · ');
}

function wordingOf(paper: PurchasePaper): Wording<NamedLine> {
  const { number, account, buyer, supplier, currency, lines } = paper;
  const money = (cost: number | null, units = 1): string =>
    cost === null ? '' : formatMinor(cost * units, currency);
  const notes = [
    paper.note,
    `Please quote ${number} on the delivery note and the invoice. Amounts are in ${currency}, before tax and delivery.`,
    lines.some(({ cost }) => cost === null) ? 'The total leaves out the lines that have no cost.' : '',
    missingLetterNote(paper),
  ];
  return {
    title: 'Purchase order',
    number,
    author: buyer.name,
    facts: {
      'Order number': number,
      Date: formatDay(paper.date),
      ...(account && { 'Our account': account }),
    },
    parties: [
      { heading: 'To', ...supplier },
      { heading: 'From, and deliver to', ...buyer },
    ],
    rows: lines.map((line) => ({ ...line, sku: numbersOf(line) })),
    columns: [
      { label: 'Qty', cell: ({ quantity }) => String(quantity) },
      { label: 'Unit cost', cell: ({ cost }) => money(cost) },
      { label: 'Total', cell: ({ cost, quantity }) => money(cost, quantity) },
    ],
    sums: {},
    total: { label: 'Total', amount: money(totalOf(lines)) },
    notes: notes.filter(Boolean),
  };
}

export function drawPurchase({ purchase, ...letterhead }: PdfTask<'purchase'>): Promise<Buffer> {
  return drawDocument(letterhead, () => wordingOf(purchase));
}
