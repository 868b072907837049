import { ok, testShop } from './shop.ts';

export const ADDRESS = {
  name: 'Test Rider',
  line1: 'Sample Street 1',
  city: 'Utrecht',
  postalCode: '3511 AA',
  country: 'NL',
};

export const TRADING = {
  seller: {
    name: 'Sample Parts Ltd',
    address: 'Sample Road 2\nDelft',
    country: 'NL',
    region: '',
    taxNumber: 'NL000',
    email: 'shop@example.com',
    phone: '',
  },
  taxRates: [
    { country: 'NL', rate: 21 },
    { country: 'DE', rate: 19 },
  ],
  deliveryMethods: [
    {
      id: 'post',
      name: 'Post',
      countries: ['NL', 'DE', 'CH'],
      price: 6,
      freeAbove: 150,
      trackingUrl: 'https://post.example/t/{number}',
    },
  ],
};

/** An unpaid order of 45.00 + 49.00 + delivery 6.00, all including 21% tax. */
export async function shopWithDelivery(env) {
  const t = await testShop(env);
  await ok(t.admin.put('/settings', TRADING));
  const parts = [
    await t.addPart({ name: 'Lever', price: 45 }),
    await t.addPart({ name: 'Mirror', price: 24.5 }),
  ];
  const lines = parts.map((partId, index) => ({ partId, quantity: index + 1 }));
  const { insertedId: id } = await ok(t.customer.post('/order', { lines, phone: '555 0100' }));
  const order = await ok(t.customer.put(`/order/${id}/delivery`, { method: 'post', address: ADDRESS }));
  return {
    ...t,
    parts,
    id,
    lineIds: order.lines.map(({ _id }) => _id),
    refund: (body) => t.admin.post(`/order/${id}/refunds`, body),
  };
}
