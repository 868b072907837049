import type { TaxPlace } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { share } from '@motorcycle-parts/shared/platform/money/share';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { unitTariff } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { accountUnits } from '../invoices/account-invoices.ts';
import type { InvoiceRow } from '../invoices/invoice-rows.ts';
import { lineRow } from '../invoices/invoice-rows.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { unsentOf } from '../orders/order-tables.ts';
import type { Units } from './line-amounts.ts';
import { mayBeRepriced, NO_UNITS, priced, shortened, unitsBetween } from './line-amounts.ts';

/** What an edit does to one line. */
export interface LineChange {
  /** Missing if the line is new. */
  was?: LineRow;
  /** The line afterwards. It is removed if it has no units. */
  line: LineRow;
  /** The units that stay as they were invoiced. The rest of `was` is credited, and the rest of `line` invoiced. */
  stays: Units;
  /** The units to claim from stock or, below 0, to give up. */
  claims: number;
  /** The line whose unsent units this new one takes over, with the stock that they hold. */
  splitFrom?: LineRow;
}

/** The counts of a line that has just been made. */
export const UNTOUCHED = { shipped: 0, dropped: 0, refunded: 0, restocked: 0 };

/** The line with at most that many units still to send. */
export function keepUnsent(was: LineRow, wanted: number, taxIncluded: boolean): LineChange {
  const fewer = Math.max(unsentOf(was) - wanted, 0);
  const line = shortened(was, was.quantity - fewer, taxIncluded);
  return { was, line, stays: line, claims: -fewer };
}

/**
 * The same for an order on account. A line that has partly left must stay as its invoices have it, so the units that are
 * still wanted become a line of their own. `isMoved` says that they are about to be taxed elsewhere.
 */
export function keepUnsentOnAccount(
  order: OrderRow,
  was: LineRow,
  wanted: number,
  isMoved = false,
): LineChange[] {
  const kept = Math.min(wanted, unsentOf(was));
  const fewer = unsentOf(was) - kept;
  if (was.shipped === 0 || !(fewer || (isMoved && kept)))
    return [keepUnsent(was, wanted, Boolean(order.tax_included))];
  const sent = { ...was, ...accountUnits(order, was, was.shipped) };
  const rest = { ...was, ...UNTOUCHED, ...accountUnits(order, was, kept, was.shipped) };
  return [
    { was, line: sent, stays: sent, claims: -fewer },
    ...(kept ? [{ line: rest, stays: NO_UNITS, claims: 0, splitFrom: was }] : []),
  ];
}

/**
 * Taxes a line's unsent units at another place. Units that have left or were refunded keep their tax, so a line that
 * has both becomes two.
 */
export function taxedAt(place: TaxPlace, change: LineChange, settings: PricingSettings): LineChange[] {
  const { line, was = line } = change;
  const taxIncluded = settings.pricesIncludeTax;
  if (unsentOf(line) === 0) return [change];
  const settled = shortened(was, line.quantity - unsentOf(line), taxIncluded);
  const { quantity, discount } = unitsBetween(line, settled);
  const { price, taxRate } = unitTariff(
    settings,
    { shelfPrice: line.shelf_price, taxClass: line.tax_class },
    place,
  );
  const moved = priced(
    {
      ...line,
      ...UNTOUCHED,
      quantity,
      price,
      tax_rate: taxRate,
      discount: discount > 0 ? share(discount, price, line.price) : 0,
    },
    taxIncluded,
  );
  if (settled.quantity === 0) return [{ ...change, line: moved, stays: NO_UNITS }];
  return [
    { ...change, line: settled, stays: settled },
    { line: moved, stays: NO_UNITS, claims: 0, splitFrom: line },
  ];
}

const SAME_GOODS = [
  'part_id',
  'name',
  'shelf_price',
  'price',
  'tax_rate',
  'covered',
  'cost',
  'weight',
] as const;

function canTake({ line, claims }: LineChange, added: LineRow, taxIncluded: boolean): boolean {
  return (
    claims >= 0 &&
    unsentOf(line) > 0 &&
    SAME_GOODS.every((column) => line[column] === added[column]) &&
    line.discount * added.quantity === added.discount * line.quantity &&
    mayBeRepriced(line, taxIncluded)
  );
}

/** New units join a line whose units cost just the same, and otherwise get their own. */
export function withAdded(order: OrderRow, changes: LineChange[], added: LineRow): LineChange[] {
  const taxIncluded = Boolean(order.tax_included);
  const open = changes.filter(({ line }) => !order.on_account || line.shipped === 0);
  const taker = open.find((change) => canTake(change, added, taxIncluded));
  if (!taker) return [...changes, newLine(added)];
  const { line } = taker;
  const longer = {
    ...line,
    quantity: line.quantity + added.quantity,
    discount: line.discount + added.discount,
    lead_days: added.lead_days ?? line.lead_days,
  };
  const grown = { ...taker, line: priced(longer, taxIncluded), claims: taker.claims + added.quantity };
  return changes.map((change) => (change === taker ? grown : change));
}

export function newLine(line: LineRow): LineChange {
  return { line, stays: NO_UNITS, claims: line.quantity };
}

function rowOf(line: LineRow | undefined, stays: Units): InvoiceRow[] {
  return line && line.quantity > stays.quantity ? [lineRow({ ...line, ...unitsBetween(line, stays) })] : [];
}

/** The goods that an edit credits and invoices. On account it changes only units that have no invoice yet. */
export function correctedRows(
  order: OrderRow,
  changes: LineChange[],
): Record<'credited' | 'invoiced', InvoiceRow[]> {
  const onPaper = order.on_account ? [] : changes;
  return {
    credited: onPaper.flatMap(({ was, stays }) => rowOf(was, stays)),
    invoiced: onPaper.flatMap(({ line, stays }) => rowOf(line, stays)),
  };
}
