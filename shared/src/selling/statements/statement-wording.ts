import { counted, formatCount } from '../../platform/locale/locale.ts';
import { formatMoney } from '../../platform/money/money.ts';
import { INVOICE_TITLES } from '../invoices/invoice-wording.ts';
import { TENDER_LABELS } from '../payments/tenders.ts';
import type { Ages, OpenInvoice, Statement, StatementEntry } from './statement-schemas.ts';

// The customer's screen, the shop's and the PDF all take their words from here.

export const AGE_LABELS: Record<keyof Ages, string> = {
  notDue: 'Not yet due',
  upTo30: '1–30 days',
  upTo60: '31–60 days',
  upTo90: '61–90 days',
  over90: 'Over 90 days',
};

export const AGES = Object.keys(AGE_LABELS) as (keyof Ages)[];

/** For a label that has no table's heading to say what its days are. */
export function ageWords(age: keyof Ages): string {
  return age === 'notDue' ? AGE_LABELS[age] : `${AGE_LABELS[age]} late`;
}

export function accountName({ company, name, email }: Pick<Statement, 'company' | 'name' | 'email'>): string {
  return company || name || email;
}

/** The balance as people say it, without a minus sign. */
export function balanceWords({ balance, currency }: Pick<Statement, 'balance' | 'currency'>): {
  label: string;
  amount: string;
} {
  return { label: balance < 0 ? 'In credit' : 'Balance', amount: formatMoney(Math.abs(balance), currency) };
}

export function daysWords(days: number): string {
  return counted(days, 'day');
}

export function entryTitle(entry: StatementEntry): string {
  if ('number' in entry) return `${INVOICE_TITLES[entry.kind]} ${entry.number}`;
  if (entry.kind === 'reversal') return `Reversal of ${entry.amount > 0 ? 'a payment' : 'credit paid back'}`;
  return `${entry.kind === 'payment' ? 'Payment' : 'Credit paid back'}${entry.reversed ? ', later reversed' : ''}`;
}

/** The order or the way of paying, and the reference. */
export function entryDetail(entry: StatementEntry | OpenInvoice): string {
  const source = 'number' in entry ? `Order #${entry.orderNumber}` : TENDER_LABELS[entry.tender];
  return [source, entry.reference].filter(Boolean).join(' · ');
}

/** Each is empty unless its list is cut short. */
export function cutShortWords({ open, openCount, entries, leftOut }: Statement): {
  open: string;
  entries: string;
} {
  return {
    open:
      openCount > open.length
        ? `These are the oldest ${formatCount(open.length)} of ${formatCount(openCount)} open invoices.`
        : '',
    entries: leftOut
      ? `These are the period's last ${formatCount(entries.length)} entries. The ${formatCount(leftOut)} before them are in the opening balance. A shorter period lists them.`
      : '',
  };
}

export function statementPdfPath({ email, from, to }: Statement): string {
  return `/user/statement/${encodeURIComponent(email)}/pdf?${new URLSearchParams({ from, to })}`;
}

export function statementFileName({ to }: Statement): string {
  return `statement-${to}.pdf`;
}

export function userPath(route: 'statement' | 'payments' | 'paybacks', email: string): string {
  return `user/${route}/${encodeURIComponent(email)}`;
}
