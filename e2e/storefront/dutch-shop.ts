import { addPart } from './helpers.ts';

export const SELLER = {
  name: 'Test Parts Ltd',
  address: '2 Sample Road\n1000 AA Testdam',
  country: 'NL',
  region: '',
  taxNumber: 'NL000000000B00',
  email: 'shop@example.com',
  phone: '+31 555 0199',
};

const SETTINGS = {
  seller: SELLER,
  taxRates: [
    { country: 'NL', rate: 21 },
    { country: 'CA', rate: 5 },
    { country: 'CA', region: 'Ontario', rate: 13 },
  ],
  deliveryMethods: [
    {
      id: 'post',
      name: 'Parcel post',
      countries: ['NL'],
      price: 6,
      trackingUrl: 'https://example.com/{number}',
    },
    { id: 'air', name: 'Air mail', countries: ['NL', 'CA'], price: 19 },
  ],
};

export const CHAIN = 'Test Chain and Sprocket Kit, 520 pitch, 15/45 teeth, gold X-ring';

/** Makes it a Dutch shop that also delivers to Canada, with brake pads and a chain. Gives their ids. */
export async function openDutchShop(shop) {
  const owner = await shop.owner();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('PUT', '/settings', SETTINGS);
  const pads = await addPart(shop, owner, { name: 'Test Brake Pads', price: 22.5, sku: 'BP-1' });
  const chain = await addPart(shop, owner, { name: CHAIN, price: 49, sku: 'CK-520' });
  return { asOwner, pads, chain };
}

/** Two sets of pads and a chain, which come to $94.00. Gives the order's id. */
export async function orderPadsAndChain(shop, { token }, { pads, chain }, delivery) {
  const lines = [
    { partId: pads, quantity: 2 },
    { partId: chain, quantity: 1 },
  ];
  return (await shop.api('POST', '/order', { token, body: { lines, phone: '555 0100', delivery } }))
    .insertedId;
}
