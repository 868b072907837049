import { vi } from 'vitest';
import { ok, openTestShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';
import { TRADING } from '../support/trading.ts';

/** Sets the clock. At 23:30 UTC it is already the next day in the shop. */
export function setDay(day, time = '10:00') {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${day}T${time}Z`), shouldAdvanceTime: true });
}

/** A shop in Amsterdam with a part that costs 1.00, so that any amount can be invoiced. */
export async function openLedgerShop(today) {
  setDay(today);
  const t = await openTestShop();
  await ok(t.admin.put('/settings', { ...TRADING, timeZone: 'Europe/Amsterdam' }));
  const partId = await t.addPart({ price: 1, maxqty: 100_000 });

  async function account(terms) {
    const user = await workshop(t, { creditLimit: 10_000, ...terms });
    const order = async (quantity, reference) =>
      (
        await ok(
          user.post('/checkout', {
            lines: [{ partId, quantity }],
            phone: '555 0100',
            payment: 'account',
            reference,
          }),
        )
      ).insertedId;
    return {
      ...user,
      order,
      async invoice(quantity, reference) {
        const id = await order(quantity, reference);
        await ok(t.admin.post(`/order/${id}/collect`));
        return id;
      },
      pay: (amount, more, options) =>
        t.admin.post(`/user/payments/${user.email}`, { amount, ...more }, options),
      payBack: (amount, options) => t.admin.post(`/user/paybacks/${user.email}`, { amount }, options),
      statement: (query = '') => ok(user.get(`/user/statement/${user.email}?${query}`)),
    };
  }

  return {
    ...t,
    account,
    reverse: (id) => t.admin.post(`/account-payments/${id}/reversal`),
    close: () => t.close().finally(() => vi.useRealTimers()),
  };
}
