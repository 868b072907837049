import { toMajor, toMinor } from '../../platform/money/money.ts';
import type { OpenInvoice, Statement } from './statement-schemas.ts';

export interface Settlement {
  /** The invoices that the payment reaches, each with what is left of it afterwards. */
  invoices: { invoice: OpenInvoice; left: number }[];
  balance: number;
}

/** What a payment of this amount would settle. */
export function settlementOf({ open, openTotal, balance, currency }: Statement, amount: number): Settlement {
  const minor = (major: number): number => toMinor(major, currency);
  // Credit that was paid back out of a payment that was then reversed is a debt without an invoice. It goes first.
  let money = minor(amount) - Math.max(minor(balance) - minor(openTotal), 0);
  const invoices: Settlement['invoices'] = [];
  for (const invoice of open) {
    if (money <= 0) break;
    money -= minor(invoice.open);
    invoices.push({ invoice, left: toMajor(Math.max(-money, 0), currency) });
  }
  return { invoices, balance: toMajor(minor(balance) - minor(amount), currency) };
}
