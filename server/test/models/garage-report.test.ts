import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR' };
const MT = { make: 'Yamaha', model: 'MT-07' };

test("the report counts customers' bikes against what fits, and puts the least served first", async () => {
  const t = await testShop();
  const years = (yearFrom, yearTo, model = CBR.model) => ({ ...CBR, model, yearFrom, yearTo });
  const partId = await t.addPart({
    fitment: [years(2007, 2012), years(2009, 2010, 'CBR 600 RR'), years(2003, 2004)],
  });
  await t.addPart({ fitment: [years(2009, 2016)], maxqty: 0 });
  await t.addPart({ fitment: [CBR, MT], hidden: true });
  await t.addPart({ universal: true });
  for (const hidden of [false, true])
    await ok(
      t.admin.post('/diagrams', { name: 'Clutch', image: '/a.svg', hidden, fitment: [years(2009, 2009)] }),
    );
  await ok(t.admin.post('/kits', { name: 'Service', fitment: [CBR], lines: [{ partId, quantity: 1 }] }));

  const garages = [
    [{ ...CBR, year: 2009 }, MT, { ...CBR, year: 2005 }],
    [{ ...CBR, model: 'cbr-600rr', year: 2009 }, MT, CBR],
  ];
  for (const bikes of garages) await ok((await t.user()).post('/garage', { bikes }));
  await ok((await t.user('staff')).post('/garage', { bikes: [MT, { make: 'KTM', model: '390 Duke' }] }));

  const report = (query) => ok(t.admin.get('/reports/garages', query));
  expect(await report()).toMatchObject([
    { ...MT, year: null, riders: 2, parts: 0, inStock: 0, modelParts: 0, diagrams: 0, kits: 0 },
    { ...CBR, year: 2005, riders: 1, parts: 0, inStock: 0, modelParts: 2, diagrams: 0, kits: 1 },
    { ...CBR, year: 2009, riders: 2, parts: 2, inStock: 1, modelParts: 2, diagrams: 1, kits: 1 },
    { ...CBR, year: null, riders: 1, parts: 2, inStock: 1, diagrams: 1 },
  ]);
  expect(await report({ filter: { q: 'cbr 2009' } })).toMatchObject([{ year: 2009 }]);
  expect(await report({ sort: ['riders', 'DESC'], range: [1, 1] })).toMatchObject([MT]);
});
