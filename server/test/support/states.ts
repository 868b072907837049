import { ok, testShop } from './shop.ts';
import { TRADING } from './trading.ts';

export const US_ADDRESS = {
  name: 'Test Rider',
  line1: '1 Sample Street',
  city: 'Sample City',
  country: 'US',
};

export const usSeller = (region) => ({ ...TRADING.seller, country: 'US', region });

export const usRates = (rates) =>
  Object.entries(rates).map(([region, rate]) => ({ country: 'US', region, rate }));

/** A shop in Florida that adds each state's tax to its prices, delivers free, and sells a part at 100.00. */
export async function shopInTheStates() {
  const t = await testShop();
  await ok(
    t.admin.put('/settings', {
      seller: usSeller('FL'),
      pricesIncludeTax: false,
      taxRates: usRates({ CA: 7.25, Florida: 6 }),
      deliveryMethods: [{ id: 'post', name: 'Post', countries: ['US', 'GB'], price: 0 }],
    }),
  );
  const lines = [{ partId: await t.addPart({ price: 100, maxqty: 100 }), quantity: 1 }];
  const delivery = (region) => ({ method: 'post', address: { ...US_ADDRESS, region } });
  const orderTo = (region) =>
    t.customer.post('/order', { lines, phone: '555 0100', delivery: delivery(region) });
  const taxTo = async (region) => (await t.order((await ok(orderTo(region))).insertedId)).tax;
  return { ...t, lines, delivery, orderTo, taxTo };
}
