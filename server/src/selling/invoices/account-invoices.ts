import { share } from '@motorcycle-parts/shared/platform/money/share';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import {
  howToPayAccount,
  STATEMENT_SETTINGS,
} from '@motorcycle-parts/shared/selling/statements/statement-settings';
import { addDays } from '../../platform/calendar/calendar.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import type { InvoiceRow } from './invoice-rows.ts';

type Amounts = Pick<LineRow, 'quantity' | 'discount' | 'net' | 'tax'>;

function firstUnits(line: LineRow, quantity: number, taxIncluded: boolean): Amounts {
  const discount = share(line.discount, quantity, line.quantity);
  const [amount, whole] = [line.price * quantity - discount, line.price * line.quantity - line.discount];
  const tax = whole && share(line.tax, amount, whole);
  return { quantity, discount, tax, net: taxIncluded ? amount - tax : amount };
}

/**
 * What some units of a line on account come to, after the `before` that came first. Its parcels add up to the line
 * exactly, and each shows the quantity times the price, less its share of the discount.
 */
export function accountUnits(order: OrderRow, line: LineRow, quantity: number, before = 0): Amounts {
  const taxIncluded = Boolean(order.tax_included);
  const [from, to] = [
    firstUnits(line, before, taxIncluded),
    firstUnits(line, before + quantity, taxIncluded),
  ];
  return { quantity, discount: to.discount - from.discount, net: to.net - from.net, tax: to.tax - from.tax };
}

export function accountRow(order: OrderRow, line: LineRow, quantity: number, before: number): InvoiceRow {
  const { discount, ...amounts } = accountUnits(order, line, quantity, before);
  const { id: lineId, name, sku, price, tax_rate: taxRate } = line;
  return { lineId, name, sku, price, taxRate, isDiscounted: discount > 0, ...amounts };
}

/** The terms that the account has on the day of an invoice. */
export async function termsOn(
  trx: Transaction,
  order: OrderRow,
  day: string,
): Promise<{ dueOn: string; howToPay: string }> {
  const user = trx.selectFrom('users').select('terms_days').where('id', '=', order.user_id);
  return {
    dueOn: addDays(day, (await user.executeTakeFirstOrThrow()).terms_days),
    howToPay: howToPayAccount(await readShopSettings(trx, { ...ORDER_SETTINGS, ...STATEMENT_SETTINGS })),
  };
}

interface Document {
  id: number;
  /** Negative for a credit note. */
  total: number;
  dueOn: string;
  /** The numbers of the invoices that a credit note corrects. */
  corrects: string[];
}

/** Enters a document in its account. A credit note comes off the invoices that it corrects, then the order's others. */
export async function enterInAccount(trx: Transaction, order: OrderRow, document: Document): Promise<void> {
  const { id: invoice_id, total, dueOn: due_on, corrects } = document;
  const owner = { user_id: order.user_id as number, order_id: order.id };
  await trx
    .insertInto('account_items')
    .values({ invoice_id, ...owner, due_on, total, open: Math.max(total, 0) })
    .execute();
  if (total >= 0) return;

  const invoices = await trx
    .selectFrom('account_items as items')
    .innerJoin('invoices', 'invoices.id', 'invoice_id')
    .select(['invoice_id', 'number', 'items.total', 'credited'])
    .where('items.order_id', '=', order.id)
    .where('items.total', '>', 0)
    .orderBy('invoice_id')
    .execute();
  const rank = ({ number }: { number: string }): number => (corrects.includes(number) ? 0 : 1);
  let left = -total;
  for (const invoice of invoices.toSorted((a, b) => rank(a) - rank(b))) {
    const taken = Math.min(left, invoice.total - invoice.credited);
    left -= taken;
    await trx
      .updateTable('account_items')
      .set({ credited: invoice.credited + taken })
      .where('invoice_id', '=', invoice.invoice_id)
      .execute();
  }
}
