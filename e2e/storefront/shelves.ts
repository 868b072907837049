import { expect } from '../support/test.ts';
import { addPart } from './helpers.ts';

const CBR = { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012, note: 'front, ABS only' };
const MT = { make: 'Yamaha', model: 'MT-07', yearFrom: 2014 };

export const MY_MT = { make: 'Yamaha', model: 'MT-07', year: 2020 };
export const FOR_CBR = 'make=Honda&model=CBR600RR&year=2009';
export const FOR_MT = 'make=Yamaha&model=MT-07&year=2020';
export const FITS_CBR = 'Fits your 2009 Honda CBR600RR';
export const FITS_MT = 'Fits your 2020 Yamaha MT-07';

/** Five parts: pads for a Honda and the old pads that they replace, a sprocket for a Yamaha, and two gloves. */
export async function stockShelves(shop) {
  const owner = await shop.owner();
  const add = (details) => addPart(shop, owner, details);
  const pads = await add({
    name: 'Sintered Pads',
    category: 'Brakes',
    brand: 'Acme',
    price: 30,
    fitment: [CBR],
  });
  await add({
    name: 'Organic Pads',
    category: 'Brakes',
    numbers: ['06455-MEE-006'],
    maxqty: 0,
    supersededBy: pads,
  });
  const images = ['chain-sprocket-kit', 'drive-chain', 'chain-lube'].map((name) => ({
    url: `/illustrations/parts/${name}.svg`,
    alt: name,
  }));
  await add({
    name: 'Sprocket',
    category: 'Drive > Sprockets',
    brand: 'Acme',
    price: 45,
    fitment: [MT],
    images,
  });
  const gloves = { category: 'Clothing', universal: true, family: 'Gloves' };
  await add({ ...gloves, name: 'Gloves M', optionLabel: 'Medium' });
  await add({ ...gloves, name: 'Gloves L', optionLabel: 'Large', maxqty: 1 });
  return { owner, pads, add };
}

export async function riderWithMt(shop) {
  const rider = await shop.customer();
  await shop.api('POST', '/garage', { token: rider.token, body: { bikes: [MY_MT] } });
  return rider;
}

export const select = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
export const names = (page) => page.getByRole('article').getByRole('heading');
export const hydrated = (page) => expect(page.locator('astro-island[ssr]')).toHaveCount(0);
