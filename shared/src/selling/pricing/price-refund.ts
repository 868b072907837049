import { share, sum } from '../../platform/money/share.ts';

/** What the customer pays for one thing, and how much of that is tax. */
export interface Charge {
  total: number;
  tax: number;
}

export interface Balance {
  paid: Charge;
  /** The sum of the order's credit notes. */
  credited: Charge;
  /** The money that has gone back. It is less than `credited` while a failed refund is still owed. */
  refunded: number;
}

export interface PricedRefund {
  /** The money to send back. */
  amount: number;
  /** What its credit note says. */
  credit: Charge;
}

/**
 * The price of some more units of a line: that of all units refunded after these, less that of the units refunded
 * before. Rounded this way, the refunds of all units add up to the line exactly.
 */
export function priceUnits(line: Charge, quantity: number, alreadyRefunded: number, units: number): Charge {
  const part = (amount: number): number =>
    share(amount, alreadyRefunded + units, quantity) - share(amount, alreadyRefunded, quantity);
  return { total: part(line.total), tax: part(line.tax) };
}

export function refundable({ paid, refunded }: Balance): number {
  return paid.total - refunded;
}

/** Prices a refund of these charges or, if `amount` is given, of that much. Never more than is left. */
export function priceRefund(balance: Balance, charges: Charge[], amount?: number): PricedRefund {
  const left = {
    total: balance.paid.total - balance.credited.total,
    tax: balance.paid.tax - balance.credited.tax,
  };
  const goods = sum(charges, (each) => each.total);
  const money = amount === undefined ? Math.min(goods, left.total) : Math.min(amount, refundable(balance));
  // Repeating a refund that failed needs no second credit note.
  const owed = amount === undefined ? 0 : balance.credited.total - balance.refunded;
  const total = Math.max(money - owed, 0);

  const tax = total === goods ? sum(charges, (each) => each.tax) : share(left.tax, total, left.total);
  // A credit note may take back neither more tax nor more net than the earlier ones have left.
  const leastTax = total - (left.total - left.tax);
  return { amount: money, credit: { total, tax: Math.min(Math.max(tax, leastTax), left.tax) } };
}
