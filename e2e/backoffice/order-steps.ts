import { addPart } from './steps.ts';

export const SETTINGS = {
  currency: 'EUR',
  seller: {
    name: 'Test Parts BV',
    address: '1 Test Street',
    country: 'NL',
    region: '',
    taxNumber: 'NL0001',
    email: '',
    phone: '',
  },
  taxRates: [{ country: 'NL', rate: 21 }],
  deliveryMethods: [
    {
      id: 'parcel',
      name: 'Parcel',
      countries: ['NL'],
      price: 6,
      trackingUrl: 'https://example.com/track/{number}',
    },
  ],
};

/** A shop that delivers and charges tax, with three cables and ten levers in stock. */
export async function openShop(shop) {
  const owner = await shop.owner();
  await shop.api('PUT', '/settings', { token: owner.token, body: SETTINGS });
  const cable = await addPart(shop, owner, { price: 15, maxqty: 3, sku: 'TC-1' });
  const lever = await addPart(shop, owner, { name: 'Test Lever', price: 49 });
  return { owner, cable, lever };
}

/** Enters an order that goes by parcel. `quantities` are by part id. */
export async function parcelOrder(shop, { token }, quantities, details) {
  const address = {
    name: 'Test Rider',
    line1: '2 Test Lane',
    city: 'Test Town',
    postalCode: '1234 AB',
    country: 'NL',
  };
  const lines = Object.entries(quantities).map(([partId, quantity]) => ({ partId, quantity }));
  const body = { custName: 'Test Rider', lines, delivery: { method: 'parcel', address }, ...details };
  const { insertedId } = await shop.api('POST', '/order/counter', { token, body });
  return shop.api('GET', `/order/${insertedId}`, { token });
}

export function units(within, part) {
  return within.getByRole('group', { name: part }).getByRole('textbox');
}

/** The server acts on the next such request, but its answer never arrives. */
export function loseAnswer(page, path) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(path, lose, { times: 1 });
}
