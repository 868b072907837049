// Stories import these too. Playwright compiles all that a story imports, so this file imports nothing.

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
