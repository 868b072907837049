import { setTimeout } from 'node:timers/promises';
import { GRADES, KINDS, nth } from '../catalogue.ts';
import { modelAt } from '../fitted-catalogue.ts';
import { oemNumber, partAt } from './parts.ts';
import { percentile, type RunningShop, report, searchPath, timeRead } from './timing.ts';

const TARGET = 100;
const ROUNDS = 5;
const SEARCHES = 200;
const BIKE = modelAt(0);

type Change = (path: string, body: object) => Promise<void>;

export function changesBy(shop: RunningShop, token: string): Change {
  return async (path, body) => {
    const answer = await shop.call('PUT', path, { token, body });
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
  };
}

const sorted = (field: string): string => searchPath({ sort: [field, 'ASC'], range: [0, 0] });

/** What is read after an edit. An edited part is the first by price and by name, so these must show it. */
const READS: Record<string, (name: string) => [path: string, expected: string]> = {
  'By price': (name) => [sorted('price'), name],
  'By name': (name) => [sorted('name'), name],
  'By SKU': () => [sorted('sku'), '"sku":"'],
  'By brand': () => [sorted('brand'), '"brand":"'],
  'By stock': () => [sorted('maxqty'), '"maxqty":0'],
  'The catalogue with its counts': () => ['/api/search?subcategories=true', '"subcategories":[{'],
  'The categories': () => ['/api/categories', '"name":"pads"'],
  'The bike picker': () => [`/api/bikes?${new URLSearchParams(BIKE)}`, '2010'],
  "The most popular bike's counts": () => [`/api/bike-pages/${BIKE.make}/${BIKE.model}`, '"listed":'],
};

/** Each read follows an edit of its own, which changes a part's price and name. */
export async function timeEdits(shop: RunningShop, change: Change, parts: number): Promise<void> {
  let edits = 0;
  for (const [row, read] of Object.entries(READS)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const name = `!${999 - ++edits} edited`;
      await change(`/parts/${10 + ((edits * 104_729) % (parts - 10))}`, { name, price: (100 - edits) / 100 });
      times.push(await timeRead(shop, ...read(name)));
    }
    const again = await timeRead(shop, ...read(`!${999 - edits} edited`));
    const more = `worst ${Math.max(...times).toFixed(0)} ms, asked again ${again.toFixed(1)} ms`;
    report(`${row}, after an edit`, percentile(times, 0.5), TARGET, more);
  }
}

/** The nth of a series of searches, none of which is repeated: words, a number, a bike, or a name with a typo. */
function searchFor(count: number): [path: string, expected: string] {
  const index = 10 + count * 7;
  const [word = '', grade, kind] = partAt(index).name.split(/,? /);
  const queries = [
    `${nth(GRADES, index)} ${nth(KINDS, count >> 2)} ${10 + (count % 89)}`,
    oemNumber(index),
    `${modelAt(count % 200).model} ${nth(KINDS, index)}`,
    `${word}x ${grade} ${kind}`,
  ];
  return [searchPath({ filter: { q: nth(queries, count) } }), '"facets":'];
}

function reportSearches(name: string, times: number[]): void {
  const more = `99th percentile ${percentile(times, 0.99).toFixed(0)} ms of ${times.length}`;
  report(`${name}, median`, percentile(times, 0.5), TARGET, more);
}

/** Renaming a category changes the words of all its parts at once, so the index has a long catch-up. */
export async function timeSearches(shop: RunningShop, change: Change): Promise<void> {
  const times: number[] = [];
  while (times.length < SEARCHES) times.push(await timeRead(shop, ...searchFor(times.length)));
  reportSearches('New searches', times);

  const { _id, count } = (await shop.call('GET', '/categories/find?name=bulb')).body;
  const renamed = searchPath({ filter: { q: 'lanterns' } });
  const renaming = change(`/categories/${_id}`, { name: 'lanterns' });
  const [began, meanwhile] = [performance.now(), [] as number[]];
  const found = async (): Promise<number> =>
    (await shop.call('GET', renamed.slice('/api'.length))).body.total;
  while ((await Promise.race([found(), renaming.then(found)])) === 0) await setTimeout(10);
  await change('/parts/3', { name: 'Zylophone' });
  report(
    'An edit during a long catch-up is found',
    await timeRead(shop, searchPath({ filter: { q: 'zylophone' } }), 'Zylophone'),
    1000,
  );
  do meanwhile.push(await timeRead(shop, ...searchFor(SEARCHES + meanwhile.length)));
  while ((await found()) < count);
  await renaming;
  report(`Renaming a category of ${count} parts, until all are found`, performance.now() - began);
  reportSearches('New searches meanwhile', meanwhile);
}
