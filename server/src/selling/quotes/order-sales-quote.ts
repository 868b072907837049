import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuoteOrder } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { can } from '../../people/roles/access.ts';
import { requireNotBlocked } from '../../people/users/blocking.ts';
import { lockUser, userById } from '../../people/users/users.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import { createOrder, type OrderDraft } from '../checkout/create-order.ts';
import { answerByQuote } from '../enquiries/quoted-enquiries.ts';
import { readOrder } from '../orders/find-orders.ts';
import { newGuestToken } from '../orders/guest-token.ts';
import { markPaid } from '../payments/mark-paid.ts';
import { type Caller, isHeldBy, linesOfQuotes, lockSalesQuote, salesQuoteFor } from './find-sales-quotes.ts';
import { heldOffer, outlookOf } from './outlook.ts';
import { changeSalesQuote, requireState } from './sales-quote-state.ts';
import type { SalesQuoteRow } from './sales-quote-tables.ts';

function paymentOf(quote: SalesQuoteRow, onAccount: boolean, byTeam: boolean): OrderDraft['payment'] {
  if (quote.grand_total === 0) return 'paid';
  if (onAccount) return 'account';
  return byTeam && !quote.address ? 'on_collection' : 'in_advance';
}

async function place(
  trx: Transaction,
  quote: SalesQuoteRow,
  { principal }: Caller,
  wishes: SalesQuoteOrder,
): Promise<number> {
  await requireState(trx, quote, 'open');
  await holdCurrency(trx);
  const rows = await linesOfQuotes(trx, quote.id);
  const { obstacle, fitsAccount } = await outlookOf(trx, quote, rows);
  if (obstacle) throw obstacle;

  const { user_id, cust_name: name, phone } = quote;
  const { email } = (await userById(trx, user_id)) ?? quote;
  const byTeam = can(principal, 'orders.enter');
  const placedBy = byTeam ? (principal.user?.id ?? null) : user_id;
  const payment = paymentOf(quote, wishes.payment ? wishes.payment === 'account' : fitsAccount, byTeam);
  const offer = heldOffer(quote, rows);
  const id = await createOrder(trx, {
    ...offer,
    lines: offer.lines.map((line, index) => ({ ...line, waiting: wishes.waiting[index] })),
    grandTotal: toMajor(quote.grand_total, quote.currency),
    placedBy,
    customer: { id: user_id, name, email, phone },
    // Without an account she needs a guest's link to pay, also when the team orders for her.
    guest: user_id === null && (email || !byTeam) ? { token: newGuestToken(), network: null } : undefined,
    reference: wishes.reference,
    payment,
    // The quoted quantity holds whatever the part's minimum is, and claiming the stock refuses what is not there.
    rangeOf: () => ({ min: 1, max: LIMITS.quantity }),
  });
  if (payment === 'paid')
    await markPaid(trx, await readOrder(trx, id), { method: 'offline', reference: '', actorId: null });
  await changeSalesQuote(trx, quote, { status: 'ordered', order_id: id });
  await answerByQuote(trx, quote);
  return id;
}

/** Under the quote's lock, so that whoever comes second gets the order of the first. */
export async function orderSalesQuote(
  db: Database,
  caller: Caller,
  id: string,
  wishes: SalesQuoteOrder,
): Promise<{ id: number; token?: string }> {
  const { user_id } = await salesQuoteFor(db, caller, id);
  return db.transaction().execute(async (trx) => {
    const buyer = user_id === null ? null : await lockUser(trx, user_id);
    const quote = await lockSalesQuote(trx, id);
    // Its link may have been changed meanwhile.
    if (!isHeldBy(quote, caller)) throw notFound('quote');
    const byTeam = can(caller.principal, 'orders.enter');
    if (buyer && !byTeam && !quote.order_id) requireNotBlocked(buyer);
    const order = await readOrder(trx, quote.order_id ?? (await place(trx, quote, caller, wishes)));
    // Once the order's address has been corrected, the quote's link is known to have gone to somebody else.
    const opensOrder = !byTeam && (order.email === quote.email || !quote.email);
    return { id: order.id, token: (opensOrder && order.guest_token) || undefined };
  });
}
