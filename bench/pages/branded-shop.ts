import sharp from 'sharp';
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
const [PARTS, GALLERY] = [24, 6];

/** A shop with the dealer's preset, a logo, her colours, and a page of parts that each have a gallery of photos. */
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
