import assert from 'node:assert/strict';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { asOwner, type OldShop, readApi } from '../running-shop.ts';

type Row = Record<string, string> & { _id: string };
type Answer = { insertedId: string; changed: number };

/** Does a piece of work while the shopper's waits are measured. */
export type Watch = (name: string, work: () => Promise<unknown>) => Promise<void>;

const ADDRESS = {
  name: 'Sample Rider',
  line1: 'Sample Street 1',
  city: 'Sample Town',
  postalCode: '1000',
  country: 'NL',
};

/**
 * The team's heavy writes, each as large as its limit or the shop allows. `halfway` is called while a round, a
 * purchase order and a stocktake are open, which is when reading them costs most.
 */
export async function staffWrites(shop: OldShop, watch: Watch, halfway: () => Promise<void>): Promise<void> {
  const send = (path: string, body: object): Promise<Response> => asOwner(shop, 'POST', `/api${path}`, body);
  const post = async (path: string, body: object): Promise<Answer> => (await send(path, body)).json();
  async function watched(name: string, path: string, body: object = {}): Promise<Answer> {
    let bytes = new ArrayBuffer(0);
    // It is parsed afterwards, so that the shopper does not wait for this process.
    await watch(name, async () => {
      bytes = await (await send(path, body)).arrayBuffer();
    });
    return JSON.parse(Buffer.from(bytes).toString());
  }

  const parts = await readApi<Row[]>(
    shop,
    `/parts?filter={"orderable":true}&range=[0,${LIMITS.purchaseLines - 1}]`,
  );
  const lines = parts.map(({ _id }) => ({ partId: _id, quantity: 500 }));
  await watched(`A delivery of ${lines.length} lines`, '/receipts', { lines });

  const id: string[] = [];
  await watch(`${LIMITS.bulkOrders} orders at the counter`, async () => {
    while (id.length < LIMITS.bulkOrders) {
      const bought = [0, 1, 2].map((place) => ({
        ...lines[(id.length + place) % lines.length],
        quantity: 10,
      }));
      const delivery = { method: 'post', address: ADDRESS };
      const sale = { custName: ADDRESS.name, email: 'rider@example.com', lines: bought, delivery };
      id.push((await post('/order/counter', sale)).insertedId);
    }
  });
  async function inBulk(action: string): Promise<void> {
    const { changed } = await watched(`${id.length} orders: ${action}`, '/order/bulk', {
      filter: { id },
      action,
    });
    assert.equal(changed, id.length);
  }
  await inBulk('pay');
  await inBulk('print');
  await watch('The next of 500 orders to pack', () => readApi(shop, '/packing/next'));
  const round = (await watched(`A round of ${id.length} orders`, '/rounds', { orderIds: id })).insertedId;
  await watch('Its labels', async () =>
    (await send(`/rounds/${round}/labels`, { carrier: 'sendcloud' })).text(),
  );

  const [supplier] = await readApi<Row[]>(shop, '/suppliers?range=[0,0]');
  const order = { supplierId: supplier?._id, lines };
  const purchase = (await watched(`A purchase order of ${lines.length} lines`, '/purchase-orders', order))
    .insertedId;
  await watched('Sending it', `/purchase-orders/${purchase}/send`);
  const stocktake = `/stocktakes/${(await watched('A stocktake of a sixth of the parts', '/stocktakes', { place: 'F' })).insertedId}`;
  await watched('Counting all of them as 0', `${stocktake}/none-left`);

  await halfway();

  await inBulk('ship');
  await watched(`A receipt of ${lines.length} lines`, `/purchase-orders/${purchase}/receipts`, { lines });
  async function apply(path: string): Promise<void> {
    const { version, differences } = await readApi<Row>(shop, path);
    await watched(`Applying a stocktake with ${differences} differences`, `${path}/apply`, { version });
  }
  await apply(stocktake);

  const usual = `/stocktakes/${(await post('/stocktakes', { place: 'E' })).insertedId}`;
  for (const { partId, expected } of await readApi<Row[]>(shop, `${usual}/lines?range=[0,199]`))
    await asOwner(shop, 'PUT', `/api${usual}/parts/${partId}`, { counted: Number(expected) + 1 });
  await apply(usual);

  await watched('Statements for all accounts', '/debtors/mail', { kind: 'statement', filter: {} });
  const [debtor] = await readApi<Row[]>(shop, '/debtors?sort=["balance","DESC"]&range=[0,0]');
  await watched("Paying the largest account's balance", `/user/payments/${debtor?.email}`, {
    amount: debtor?.balance,
  });

  const [into, from] = await readApi<Row[]>(shop, '/models?sort=["parts","DESC"]&range=[0,1]');
  await watched('Merging the two largest models', '/models/merges', { from, into });
  const [one, other] = await readApi<Row[]>(shop, '/categories');
  await watched('Merging two categories', `/categories/${one?._id}/merge`, { into: other?._id });
  await watch('Editing a part', () => asOwner(shop, 'PUT', `/api/parts/${parts[0]?._id}`, { price: 12 }));
}
