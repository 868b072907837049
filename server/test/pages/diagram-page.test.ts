import { expect, test } from 'vitest';
import { blockedCode, open } from '../support/pages.ts';
import { ok, testShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012 };

test("a diagram's page arrives whole, and says what each row and the rider's bike need", async () => {
  const { app, admin, addPart } = await testShop();
  const add = async (fields) =>
    (await ok(admin.post('/diagrams', { image: '/clutch.svg', fitment: [CBR], ...fields }))).insertedId;
  const spring = await addPart({ name: 'Spring', sku: 'SP-2', price: 2.5 });
  await addPart({ name: 'Old Spring', sku: 'SP-1', supersededBy: spring });
  await addPart({ name: 'Plate', sku: 'PL-1', maxqty: 0, fitment: [{ ...CBR, model: 'CB500F' }] });
  await addPart({ name: 'Secret', sku: 'SE-1', hidden: true });
  const spots = [{ x: 0.25, y: 1 }];
  const items = [
    { ref: '6:1 a', number: 'SP-1', quantity: 5, remark: 'In sets', spots },
    { ref: '6:1 a', number: 'PL-1', spots: [...spots, { x: 0, y: 0 }] },
    { ref: '7', number: 'SE-1', name: '<b>Cover</b>' },
  ];
  const id = await add({ name: 'Clutch', items });
  const [other, hidden] = [await add({ name: 'Gearbox' }), await add({ name: 'Draft', hidden: true })];
  const address = `/diagrams/clutch-${id}`;

  const page = await open(app, `${address}?make=Honda&model=CBR600RR&year=2009`);
  const [springs, cover] = page.texts('.diagram-list > li');
  expect(springs).toMatch(/SpringSP-2 · 5.neededReplaces SP-1In setsIn stock.*\$2\.50/);
  expect(springs).toMatch(
    /Plate.*Sold outNot listed for your 2009 Honda CBR600RR.*Alternatives, or a mail when it is back/,
  );
  expect(cover).toMatch(/<b>Cover<\/b>SE-1.*Ask about this part/);
  expect(page.body).not.toContain('Secret');
  expect(page.texts('a[href="#ref-6%3A1%20a"] title')).toEqual(Array(2).fill('No. 6:1 a: Spring, Plate'));
  expect(page.attribute('.diagram-list > li', 'id')).toBe('ref-6%3A1%20a');
  expect(page.text).toContain('Fits your 2009 Honda CBR600RR');
  expect(page.texts('a[href="/bikes/honda/cbr600rr?year=2009"]')).toEqual(['2009 Honda CBR600RR']);
  expect(page.texts('#more-diagrams li')).toEqual(['Gearbox 0 parts']);
  expect(page.attribute('#more-diagrams li a', 'href')).toContain(`/diagrams/gearbox-${other}?make=Honda`);
  expect([blockedCode(page), page.texts('[style]')]).toEqual([[], []]);

  for (const [bike, warning] of [
    ['&year=2015', 'This diagram is not for your 2015 Honda CBR600RR.'],
    ['', 'This diagram is for some years of your Honda CBR600RR.'],
  ]) {
    expect((await open(app, `${address}?make=Honda&model=CBR600RR${bike}`)).text).toContain(warning);
  }

  const part = await open(app, '/parts/spring');
  expect(part.attribute('#diagrams a', 'href')).toBe(`${address}#ref-6%3A1%20a`);

  const former = await open(app, `/diagrams/old-name-${id}?make=Honda`);
  expect([former.status, former.headers.location]).toEqual([301, `${address}?make=Honda`]);
  for (const slug of [`draft-${hidden}`, 'nothing', '9'.repeat(30)])
    expect((await open(app, `/diagrams/${slug}`)).status, slug).toBe(404);
  expect((await open(app, `${address}?make=Honda&model=CBR&year=soon`)).status).toBe(400);
});
