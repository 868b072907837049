import { toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { type Invoice, taxesOf } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import { RATE_PER_PERCENT, type Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Generated } from 'kysely';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Invoices and credit notes. A row is never changed. */
    invoices: {
      id: Generated<number>;
      order_id: number;
      kind: Invoice['kind'];
      number: string;
      /** YYYY-MM-DD in the shop's time zone. */
      day: string;
      currency: string;
      /** Negative for a credit note, so that sums are net sales. */
      total: number;
      tax: number;
      /** Set on an invoice that is not its order's first. */
      further: Flag;
      /** Where it is taxed. A credit note has the place of the invoice that it corrects. */
      tax_country: string;
      tax_region: string;
      /** JSON: the whole Invoice. */
      content: string;
    };
    /** Numbers come from a row, not a sequence, so that a failed transaction leaves no gap in them. */
    invoice_counters: { kind: Invoice['kind']; last: number };
  }
}

const selectInvoices = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('invoices').select('content').where(hasId).orderBy('id'),
);

export async function invoicesOf(db: Database, orderId: number): Promise<Invoice[]> {
  const rows = await selectInvoices(db, [orderId]);
  return rows.map(({ content }) => JSON.parse(content));
}

/** A document's total at each of its rates, in the units that prices are worked out in. */
export function storedTaxes(invoice: Invoice): Taxed[] {
  return taxesOf(invoice).map(({ rate, net, tax }) => ({
    taxRate: Math.round(rate * RATE_PER_PERCENT),
    net: toMinor(net, invoice.currency),
    tax: toMinor(tax, invoice.currency),
  }));
}

/** What an order's documents of that kind come to, at each rate. */
export function taxesOfKind(documents: Invoice[], kind: Invoice['kind']): Taxed[] {
  return byRate(documents.filter((each) => each.kind === kind).flatMap(storedTaxes));
}

export function invoiceNumber(kind: Invoice['kind'], count: number): string {
  return `${kind === 'invoice' ? 'INV' : 'CN'}-${String(count).padStart(6, '0')}`;
}

/** The invoice or credit note that a search names, as it is printed: `inv 12` gives `INV-000012`. Empty if none. */
export function invoiceNumberIn(text: string): string {
  const [, prefix, digits] = /^(inv|cn)[\s-]*(\d{1,12})$/.exec(text.toLowerCase()) ?? [];
  return digits ? invoiceNumber(prefix === 'inv' ? 'invoice' : 'credit_note', Number(digits)) : '';
}
