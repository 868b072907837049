import { afterAll, beforeAll, expect, test } from 'vitest';
import { blockedCode, open } from '../support/pages.ts';
import { ok, openTestShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR' };
const PAGE = '/bikes/honda/cbr600rr';
const chosen = (bike) => ({ headers: { cookie: `bike=${encodeURIComponent(JSON.stringify(bike))}` } });

let t;
const post = async (path, body) => (await ok(t.admin.post(path, body))).insertedId;
const addDiagram = (fitment, more) =>
  post('/diagrams', { name: 'Clutch', image: '/a.svg', fitment, ...more });
const statusOf = async (url) => (await t.app.inject(url)).statusCode;
const redirectOf = async (url) => {
  const { statusCode, headers } = await t.app.inject(url);
  return `${statusCode} ${headers.location}`;
};

beforeAll(async () => {
  t = await openTestShop();
  const years = (yearFrom, yearTo) => ({ ...CBR, yearFrom, yearTo });
  const pads = await t.addPart({
    name: 'Pads',
    category: 'Brakes > Pads',
    fitment: [years(2007, 2009), years(2009, 2010)],
  });
  await t.addPart({ category: 'Brakes > Discs', fitment: [{ ...years(2010, 2010), model: 'cbr-600 rr' }] });
  await t.addPart({ category: 'Brakes > Fluid', universal: true, fitment: [years(2007, 2007)] });
  await t.addPart({ category: 'Clothing', universal: true });
  await t.addPart({ fitment: [years(2008, 2008)] });
  await t.addPart({
    name: 'Secret',
    category: 'Brakes > Pads',
    hidden: true,
    fitment: [years(2001, 2010), { make: 'Hidden', model: 'H1' }],
  });
  const awkward = ['FLHTC/I <b>', 'GT', 'GT+', 'Ténéré 700', 'Днепр', '916'];
  await t.addPart({ fitment: awkward.map((model) => ({ make: 'Moto Guzzi', model })) });
  await addDiagram([years(2012, 2012), { make: 'HONDA', model: 'Dax' }]);
  await addDiagram([{ make: 'Hidden', model: 'H2' }], { hidden: true });
  const lines = [{ partId: pads }];
  await post('/kits', { name: 'First service', fitment: [{ make: 'Ural', model: 'Gear Up' }], lines });
  await post('/kits', { name: 'Draft', fitment: [{ make: 'Hidden', model: 'H3' }], lines, hidden: true });
});
afterAll(() => t.close());

test.each([
  [null, 5, ['Brakes 3', 'Clothing 1']],
  [2007, 3, ['Brakes 2', 'Clothing 1']],
  [2010, 4, ['Brakes 3', 'Clothing 1']],
])('for the year %s, each count is that of the list behind it', async (year, count, categories) => {
  const page = await ok(t.visitor.get(`/bike-pages/honda/cbr600rr?year=${year ?? ''}`));
  expect(page).toMatchObject({ count, years: [2012, 2010, 2009, 2008, 2007] });
  expect(page.categories.map(({ name, count }) => `${name} ${count}`)).toEqual(categories);
  for (const { _id, count } of [
    page,
    ...page.categories,
    ...page.categories.flatMap((each) => each.children),
  ]) {
    const query = { bike: page.bike, onlyForBike: true, filter: { categoryId: _id } };
    expect((await ok(t.visitor.get('/search', query))).total).toBe(count);
  }
});

test("a bike's page arrives whole, and its links carry the bike", async () => {
  const page = await open(t.app, `${PAGE}?year=2009`);
  expect(page.document.title).toContain('2009 Honda CBR600RR parts');
  expect(page.attribute('meta[name=description]', 'content')).toBe(
    '1 part for the 2009 Honda CBR600RR: Brakes.',
  );
  expect(page.attribute('link[rel=canonical]', 'href')).toBe(t.shop.url + PAGE);
  expect(page.texts('[aria-label=Breadcrumb] li')).toEqual(['Parts', 'Bikes', 'Honda', 'CBR600RR']);
  expect(page.attribute('#categories li a', 'href')).toBe(
    '/categories/brakes?make=Honda&model=CBR600RR&year=2009',
  );
  expect(page.texts('#parts h3')).toEqual(['Pads']);
  expect(page.body).not.toContain('Secret');
  expect(blockedCode(page)).toEqual([]);
});

test('the chosen year counts, unless the address names another or all', async () => {
  const headingOf = async (url, year) => {
    const { statusCode, body } = await t.app.inject({ url, ...chosen({ ...CBR, year }) });
    return `${statusCode} ${/<h1[^>]*>(.*?)</.exec(body)[1]}`;
  };
  expect(await headingOf(PAGE, 2009)).toBe('200 2009 Honda CBR600RR');
  expect(await headingOf(`${PAGE}?year=2010`, 2009)).toBe('200 2010 Honda CBR600RR');
  expect(await headingOf(`${PAGE}?year=all`, 2009)).toBe('200 Honda CBR600RR');
  expect(await headingOf(PAGE, 1999)).toBe('200 Honda CBR600RR');
});

test('a diagram or a kit is enough for a page, and universal or hidden things are not', async () => {
  expect((await t.app.inject(`${PAGE}?year=2012`)).body).toContain('/diagrams/clutch-1?make=Honda');
  expect((await t.app.inject('/bikes/ural/gear-up')).body).toContain('First service');
  expect(await ok(t.visitor.get('/bike-pages/HONDA'))).toEqual({
    make: 'Honda',
    models: ['CBR600RR', 'Dax'],
  });

  const offers = {
    [`${PAGE}?year=2011`]: `${PAGE}?year=2010`,
    [`${PAGE}?year=2001`]: `${PAGE}?year=all`,
    [`${PAGE}?year=soon`]: `${PAGE}?year=2010`,
    '/bikes/honda/nsr': '/bikes/honda/dax',
    '/bikes/hidden': '/bikes/ural',
    '/bikes/hidden/h1': '/bikes/honda',
    '/bikes/honda/cbr600rr/2009': '/parts',
    '/bikes/-/%25': '/parts',
  };
  for (const [url, offered] of Object.entries(offers)) {
    const { statusCode, body } = await t.app.inject(url);
    expect([statusCode, body.includes(`href="${offered}"`)], url).toEqual([404, true]);
  }
});

test('the sitemap has each page once, and other spellings lead to it', async () => {
  const { body } = await t.app.inject('/sitemap.xml');
  const paths = body.match(/\/(bikes|diagrams)[^<]*/g);
  expect(paths.map(decodeURI)).toEqual([
    '/bikes',
    ...['', '/cbr600rr', '/dax'].map((model) => `/bikes/honda${model}`),
    ...['', '/916', '/flhtc-i-b', '/gt', '/gt-plus', '/tenere-700', '/днепр'].map(
      (model) => `/bikes/moto-guzzi${model}`,
    ),
    '/bikes/ural',
    '/bikes/ural/gear-up',
    '/diagrams/clutch-1',
  ]);
  for (const path of paths) expect(await statusOf(path), path).toBe(200);

  expect(await redirectOf('/bikes/HONDA/CBR%20600-RR/?year=2009')).toBe(`301 ${PAGE}?year=2009`);
  expect(await redirectOf('/bikes/motoguzzi/GT+')).toBe('301 /bikes/moto-guzzi/gt-plus');
  expect(await redirectOf('/bikes/MotoGuzzi')).toBe('301 /bikes/moto-guzzi');
});

test("the owner's redirect is followed where no bike has the address", async () => {
  await post('/redirects', { from: '/bikes/used', to: '/parts' });
  expect(await redirectOf('/bikes/used')).toBe('301 /parts');
});

test("a merged model's address leads to the model that it is in, which has its things and names", async () => {
  const [from, into] = [
    { make: 'Jawa-CZ', model: 'Type 634' },
    { make: 'Jawa', model: '350' },
  ];
  await t.addPart({ fitment: [into] });
  await t.addPart({ fitment: [from] });
  await addDiagram([from]);
  expect((await ok(t.visitor.get('/bike-pages/jawa/350'))).listed).toBe(1);
  await post('/models/merges', { from, into });
  await ok(t.admin.put('/models/names', { ...into, names: ['Twin'] }));

  expect(await redirectOf('/bikes/jawa-cz/type-634?year=1980')).toBe('301 /bikes/jawa/350?year=1980');
  expect((await t.app.inject('/bikes/jawa/350')).body).toMatch(/Also called Twin\.\s+2 parts and 1 diagram/);
  expect((await t.app.inject('/sitemap.xml')).body).not.toContain('jawa-cz');
  expect(await statusOf('/bikes/jawa-cz')).toBe(404);
});
