import sharp from 'sharp';
import { addCrowdedDiagram } from '../../e2e/support/crowded-diagram.ts';
import { startShop } from '../../e2e/support/shop.ts';
import { photo } from '../photo.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="160">
  <circle cx="80" cy="80" r="70" fill="#0f766e"/><text x="170" y="105" font-size="72">Sample Moto</text>
</svg>`;
const CATEGORIES = ['Brakes > Pads', 'Brakes > Discs', 'Engine', 'Chains', 'Lights', 'Tyres'];
const TERMS = {
  taxRates: [{ country: 'NL', rate: 21 }],
  deliveryMethods: [{ id: 'post', name: 'Post', countries: ['NL', 'BE', 'DE'], price: 5, freeAbove: 100 }],
};
const [PARTS, GALLERY, SPOTS] = [24, 6, 150];

/** A part of its own for each spot. They come after the parts with photos, and so leave the first page to those. */
async function addDiagram(shop, token) {
  const parts = [];
  for (let n = 1; n <= SPOTS; n++) {
    const part = {
      name: `Sample Washer ${n}`,
      sku: `SW-${n}`,
      description: 'A sample.',
      img: '/illustrations/parts/fork-seals.svg',
      price: n / 10,
    };
    const body = { ...part, minqty: 0, maxqty: n % 20 };
    parts.push({ partId: (await shop.api('POST', '/addpart', { token, body })).insertedId });
  }
  await addCrowdedDiagram(shop, token, parts);
}

/** A shop with the dealer's preset, a logo, her colours, a page of parts with a gallery of photos each, and a diagram. */
export async function startBrandedShop() {
  const shop = await startShop({ SAMPLE_DATA: 'false' });
  const { token } = await shop.owner();
  const upload = (bytes) => shop.upload(token, bytes);

  const photos = [];
  while (photos.length < PARTS) photos.push({ url: await upload(await photo(1400)), alt: '' });
  for (let n = 0; n < PARTS; n++) {
    const body = {
      name: `Sample Part ${n + 1}`,
      description: 'A sample for the benchmark.',
      sku: `SP-${n}`,
      brand: `Brand ${n % 8}`,
      category: CATEGORIES[n % CATEGORIES.length],
      images: [...photos, ...photos].slice(n, n + GALLERY),
      fitment: [{ make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012 }],
      price: 19.99,
      minqty: 0,
      maxqty: 10,
    };
    await shop.api('POST', '/addpart', { token, body });
  }

  await addDiagram(shop, token);

  await shop.api('POST', '/settings/preset', { token });
  const logo = await upload(await sharp(Buffer.from(LOGO)).png().toBuffer());
  const appearance = { name: 'Sample Moto', logo, accent: '#0f766e' };
  await shop.api('PUT', '/settings', {
    token,
    body: { appearance, theme: { header: 'light', lettering: 'plain' }, ...TERMS },
  });
  await shop.api('POST', '/coupons', { token, body: { code: 'SAMPLE', percent: 10 } });
  return shop;
}
