import { isDeepStrictEqual } from 'node:util';
import type { Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { less } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { Transaction } from '../../platform/database/tables.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import type { PlacedInvoice } from './corrected-invoices.ts';
import { correctedBy, placedInvoices } from './corrected-invoices.ts';
import { amountRow, type InvoiceRow } from './invoice-rows.ts';
import { type Head, issue } from './issue-invoice.ts';

/** Where the credit at a rate is not the price of its rows, one more row makes up the difference. Gives the number. */
export async function issueCreditNote(
  trx: Transaction,
  order: OrderRow,
  rows: InvoiceRow[],
  credit: Taxed[],
  note: string,
): Promise<string> {
  const rest = credit
    .map((rate) => less(rate, rows))
    .filter(({ net, tax }) => net || tax)
    .map((amount) => amountRow(order, rows.length ? 'Adjustment' : 'Refund', amount));
  const invoices = await placedInvoices(trx, order.id);
  const sources = [...rows, ...rest].map((row) => ({ row, corrects: correctedBy(row, invoices) }));
  const corrected = invoices.filter((invoice) => sources.some(({ corrects }) => corrects.includes(invoice)));
  const { place } = corrected[0] as PlacedInvoice;
  const all = sources.map(({ row, corrects: [first] }) =>
    isDeepStrictEqual(first?.place, place) ? row : { ...row, taxPlace: first?.place },
  );
  const reversed = corrected.filter(({ reverseCharge }) => reverseCharge);
  const untaxed = sources.find(({ row }) => row.taxRate === 0);
  const head: Head = {
    kind: 'credit_note',
    credits: corrected.map(({ number }) => number).join(', '),
    note,
    taxRate: Math.max(...corrected.map(({ taxRate }) => taxRate)),
    // The reason is that of the sale, whatever the rates are today.
    noTaxReason: (reversed[0] ?? untaxed?.corrects[0])?.noTaxReason ?? '',
    reverseCharge: reversed.length ? { countries: reversed.map(({ place }) => place.country) } : undefined,
  };
  // A credit note must name the buyer, who after an erasure is known only from the invoice.
  const { buyer, deliveredTo } = reversed[0] ?? (corrected[0] as PlacedInvoice);
  return issue(trx, order, all, order.erased ? { ...head, buyer, deliveredTo } : head, place);
}
