import { parseArgs } from 'node:util';
import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { openShop } from '../server/src/open-shop.ts';
import { using } from '../server/src/platform/database/connect.ts';
import { readConfig } from '../server/src/read-config.ts';
import { startProcess } from '../server/test/support/command.ts';
import { ENGINES, onEachEngine } from './engines.ts';
import { fillFittedCatalogue, MODELS, modelAt, POPULAR_YEAR } from './fitted-catalogue.ts';
import { load, median } from './load.ts';

// Compares the pages of bikes with the catalogue's, as HTML.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    parts: { type: 'string', default: '500000' },
    seconds: { type: 'string', default: '5' },
  },
});
const PARTS = Number(options.parts);
const ROUNDS = 3;
const TARGET = 0.5;
const CATALOGUE = 'The catalogue';
/** It shares no factor with the number of models, so steps of this size reach each of them once. */
const STRIDE = 797;
/** More than a round can ask for, also with a small catalogue. */
const PATHS_A_ROUND = 4000;

/** The address of each page's nth request. */
const PAGES: Record<string, (request: number) => string> = {
  [CATALOGUE]: () => '/parts',
  'The most popular bike': () => bikeAddress(modelAt(0)),
  'The same, with a year': () => bikeAddress({ ...modelAt(0), year: POPULAR_YEAR }),
  'Another bike each time': (request) => bikeAddress(modelAt((request * STRIDE) % MODELS)),
};

/** Each address is new, so that the page cache answers none of them. */
function neverAsked(path: string, request: number): string {
  return `${path}${path.includes('?') ? '&' : '?'}request=${request}`;
}

async function measure(engine: string, env: Record<string, string>): Promise<void> {
  const shop = await startProcess(env);
  try {
    // This waits until the catalogue is in memory.
    const { make, model } = modelAt(0);
    const popular: BikePage = (await shop.call('GET', `/bike-pages/${make}/${model}`)).body;
    console.log(`\n${engine}: of ${PARTS} parts, ${popular.listed} are listed for the most popular bike`);

    const rates = new Map(Object.keys(PAGES).map((name): [string, number[]] => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, pathOf] of Object.entries(PAGES)) {
        const paths = Array.from({ length: PATHS_A_ROUND }, (_, place) => round * PATHS_A_ROUND + place).map(
          (request) => neverAsked(pathOf(request), request),
        );
        const calls = paths.map((path) => ({ method: 'GET' as const, path, expected: 'Add to basket' }));
        rates.get(name)?.push(await load(shop.url, calls, [], Number(options.seconds)));
        // Requests that were cut off are still being answered, and must not count against the next page.
        await (await fetch(`${shop.url}/parts`)).text();
      }
    }
    const catalogue = median(rates.get(CATALOGUE) ?? []);
    for (const [name, rounds] of rates) {
      const share = median(rounds) / catalogue;
      console.log(
        `  ${name}: ${median(rounds).toFixed(0)} pages a second, ${share.toFixed(2)} of the catalogue's`,
      );
      if (share < TARGET) process.exitCode = 1;
    }
  } finally {
    await shop.stop();
  }
}

console.log(`The target is ${TARGET}.`);
await onEachEngine(options.engines, async (engine, env) => {
  const opening = openShop(readConfig(env)).then(({ db }) => db);
  await using(opening, (db) => fillFittedCatalogue(db, PARTS, Boolean(env.DATABASE_URL)));
  await measure(engine, env);
});
