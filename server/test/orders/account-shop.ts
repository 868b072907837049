import { ok, testShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';
import { TRADING } from '../support/trading.ts';

/** A lever at 10.00 and a mirror at 33.33, which include 21% tax, and a workshop with a limit of 200. */
export async function shopWithAccount(more) {
  const t = await testShop();
  await ok(t.admin.put('/settings', { ...TRADING, quantityLimits: 'inclusive', ...more }));
  const parts = [
    await t.addPart({ name: 'Lever', price: 10, maxqty: 50 }),
    await t.addPart({ name: 'Mirror', price: 33.33, maxqty: 3, backorder: true }),
  ];
  const buyer = await workshop(t, { creditLimit: 200, termsDays: 14 });
  const checkOut = (counts, body, who = buyer) => {
    const lines = counts.flatMap((quantity, index) => (quantity ? { partId: parts[index], quantity } : []));
    return who.post('/checkout', { lines, payment: 'account', ...body });
  };
  const act = (id, move, body = {}, who = t.admin) => who.post(`/order/${id}/${move}`, body);
  return {
    ...t,
    parts,
    buyer,
    checkOut,
    act,
    buy: async (...request) => (await ok(checkOut(...request))).insertedId,
    async send(id, index, quantity) {
      const lineId = (await t.order(id)).lines[index]._id;
      await ok(act(id, 'shipments', { lines: [{ lineId, quantity }] }));
    },
    receive: (amount) => ok(t.admin.post(`/user/payments/${buyer.email}`, { amount, reference: 'Bank' })),
    balance: async () => (await ok(buyer.get(`/user/statement/${buyer.email}`))).balance,
    staged: async (stage) =>
      (await ok(t.admin.get('/order', { filter: { stage }, range: [0, 9] }))).map(({ _id }) => _id),
  };
}

export const totals = ({ invoices }) =>
  invoices.map(({ kind, total }) => (kind === 'invoice' ? total : -total));
