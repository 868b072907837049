import { sql } from 'kysely';
import { isSqlite } from '../../src/platform/database/bulk.ts';

const WORDS =
  'front rear brake pads chain china sprocket oil filter 520 10w40 cr9eix head light Ölfilter 前刹车片 ﬁn 🏍'.split(
    ' ',
  );
const BIKES = [
  ['Honda', 'CBR600RR'],
  ['HONDA', 'CBR 600 RR'],
  ['Honda', 'Africa Twin'],
  ['Moto Guzzi', 'Sport'],
  ['Moto Morini', 'Corsaro'],
  ['KTM', '390 Duke'],
];
const CATEGORIES = ['', 'Brakes', 'Brakes > Pads', 'Drive > Chains', 'Drive > Brakes'];
const SALES = [
  null,
  { price: 50, from: null, until: null },
  { price: 60, from: '2001-01-01', until: '2002-01-01' },
  { price: 70, from: '2090-01-01', until: null },
];

/** Makes parts, edits and searches from few words, so that they often meet. The same seed gives the same ones. */
export function randomCatalogue(seed: number) {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const words = (most) => [pick(WORDS), ...some(most - 1, () => pick(WORDS))].join(' ');
  const number = () => `1541${below(3)}-${pick(['MFJ', 'KO0'])}-D0${below(3)}`;
  const bike = () => {
    const [make, model] = pick(BIKES);
    return { make, model };
  };
  const row = () => ({
    ...bike(),
    yearFrom: pick([null, 2000, 2005]),
    yearTo: pick([null, 2006, 2012]),
    note: pick(['', '', 'front', 'ABS']),
  });
  let skus = 0;
  const fields = {
    name: () => words(4),
    description: () => words(6),
    sku: () => `${pick(['a', 'B', 'é'])}-${++skus}`,
    brand: () => pick(['', 'Acme', 'ACME', 'Über']),
    category: () => pick(CATEGORIES),
    price: () => 100 * (1 + below(5)) ** (1 + below(9)),
    sale: () => pick(SALES),
    minqty: () => below(3),
    numbers: () => some(2, number),
    fitment: () => some(2, row),
    hidden: () => below(5) === 0,
    universal: () => below(6) === 0,
    backorder: () => below(4) === 0,
  };
  const valuesOf = (names) => Object.fromEntries(names.map((name) => [name, fields[name]()]));
  const query = () =>
    pick([
      () => words(2),
      () => number().slice(0, 5 + below(8)),
      () => `${bike().model} ${pick(['', '2005'])} ${pick(WORDS)}`,
      () => pick(['chian', 'sprokcet', 'headlight', 'moto pads', 'corsarro', 'red rear pads']),
    ])();
  const filters = [
    () => ({ q: query() }),
    () => ({ q: query() }),
    () => ({ ...bike(), year: pick([null, 2003]) }),
    () => pick([{ brand: 'acme' }, { category: 'brakes' }, { inStock: true }, { orderable: false }]),
    () => pick([{ sale: 'running' }, { sale: 'planned' }, { visibility: 'all' }]),
  ];
  return {
    below,
    pick,
    part: () => valuesOf(Object.keys(fields)),
    edit: () => valuesOf([pick(Object.keys(fields)), pick(['price', 'sale'])]),
    search: () => ({
      filter: { ...pick(filters)(), ...pick(filters)() },
      sort: pick([undefined, [pick(['name', 'price', 'sku', 'brand', 'maxqty']), pick(['ASC', 'DESC'])]]),
      chosen: pick([undefined, { ...bike(), year: 2005 }]),
      range: [0, 99],
      mayLeaveOut: true,
    }),
  };
}

/** The next part gets the id after this one, so that a few parts can lie in several blocks. It needs one part. */
export async function skipIdsTo(db, id: number): Promise<void> {
  await (isSqlite(db)
    ? sql`update sqlite_sequence set seq = ${sql.lit(id)} where name = 'parts'`
    : sql`select setval(pg_get_serial_sequence('parts', 'id'), ${id})`
  ).execute(db);
}
