import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR', year: 2009 };
const MT = { make: 'Yamaha', model: 'MT-07', year: null };

test("a visitor's bikes join the account's, each once, and stay private", async () => {
  const t = await testShop();
  await ok(
    t.customer.post('/garage', {
      bikes: [
        { ...CBR, model: 'cbr 600 rr' },
        { ...CBR, year: 2004 },
      ],
    }),
  );
  await ok(t.customer.post('/garage', { bikes: [{ make: 'Yamaha', model: 'MT-07' }, CBR] }));
  expect((await ok(t.customer.get('/garage'))).bikes).toEqual([MT, CBR, { ...CBR, year: 2004 }]);
  expect((await ok(t.admin.get('/garage'))).bikes).toEqual([]);
  const left = await ok(t.customer.delete(`/garage?bike=${JSON.stringify({ ...CBR, make: 'HONDA' })}`));
  expect(left.bikes).toEqual([MT, { ...CBR, year: 2004 }]);
});

test('bikes added at once are all kept, and a full garage loses its oldest', async () => {
  const t = await testShop();
  await ok(t.customer.post('/garage', { bikes: [MT] }));
  const years = Array.from({ length: 20 }, (_, index) => 2000 + index);
  await Promise.all(years.map((year) => ok(t.customer.post('/garage', { bikes: [{ ...CBR, year }] }))));
  expect((await ok(t.customer.get('/garage'))).bikes.map(({ year }) => year).sort()).toEqual(years);
});
