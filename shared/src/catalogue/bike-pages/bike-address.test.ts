import { expect, test } from 'vitest';
import { nameKey } from '../fitment/bike.ts';
import { bikeAddress } from './bike-address.ts';

test.each([
  ['CBR600RR', 'cbr600rr'],
  ['FLHTC/I Electra Glide (ABS)', 'flhtc-i-electra-glide-abs'],
  ['Tracer 9 GT+', 'tracer-9-gt-plus'],
  ['Ténéré 700', 'tenere-700'],
  ['Днепр МТ-11', 'днепр-мт-11'],
  ['スーパーカブ', 'スーパーカブ'],
  ['916', '916'],
  ['../x?y#z', 'x-y-z'],
  [`${'a'.repeat(98)} 2`, `${'a'.repeat(98)}-2`],
])('the address of %s leads back to it', (model, slug) => {
  expect(decodeURI(bikeAddress({ make: 'Moto Guzzi', model, year: 2009 }))).toBe(
    `/bikes/moto-guzzi/${slug}?year=2009`,
  );
  expect(nameKey(slug)).toBe(nameKey(model));
});
