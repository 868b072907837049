import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { sql } from 'kysely';
import { openShop } from '../../server/src/open-shop.ts';
import { using } from '../../server/src/platform/database/connect.ts';
import { readConfig } from '../../server/src/read-config.ts';
import { buyers } from '../buyers.ts';
import { fillCatalogue } from '../catalogue.ts';
import { ENGINES, onEachEngine, type ShopEnv } from '../engines.ts';
import { newPrices } from '../import-files.ts';
import { asOwner, type OldShop, readApi } from '../old-shop/running-shop.ts';
import { reportWaits, shopDuring } from './shoppers.ts';
import { FIRST_ADMIN, importByApi, importByCommand, withShop } from './ways.ts';

// Changes every price, in each of the three ways, while shoppers browse, search and order.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    parts: { type: 'string', default: '50000' },
    /** A pattern for the names of `WAYS`. */
    rows: { type: 'string', default: '' },
  },
});
const parts = Number(options.parts);
const ALL_CHANGED = { create: 0, update: parts };
const TARGET_SECONDS = 30;
const QUIET_MILLISECONDS = 4000;

function listFile({ DATA_DIR }: ShopEnv, round: number): string {
  const file = join(DATA_DIR, `prices-${round}.csv`);
  writeFileSync(file, newPrices(parts, round));
  return file;
}

async function raisePrices(shop: OldShop): Promise<void> {
  const response = await asOwner(shop, 'POST', '/api/parts/bulk', {
    filter: {},
    change: { pricePercent: 3.5 },
  });
  const report = (await response.json()) as PartBulkReport;
  if (report.changed !== parts) throw new Error(`Repricing failed: ${JSON.stringify(report).slice(0, 200)}`);
}

const WAYS: Record<string, (shop: OldShop) => Promise<unknown>> = {
  'Import in the back office': (shop) => importByApi(shop, listFile(shop.env, 1), ALL_CHANGED),
  'Import by the command line': ({ env }) => importByCommand(env, listFile(env, 2), ALL_CHANGED),
  'Bulk change': raisePrices,
};

async function lowestPrice(shop: OldShop): Promise<number | undefined> {
  return (await readApi<{ price: number }[]>(shop, '/parts?range=[0,0]&sort=["price","ASC"]'))[0]?.price;
}

await onEachEngine(options.engines, async (engine, env) => {
  const opening = openShop(readConfig({ ...env, ...FIRST_ADMIN })).then(({ db }) => db);
  const tokens = await using(opening, async (db) => {
    await fillCatalogue(db, 0, parts);
    if (env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
    return buyers(db, parts);
  });
  await withShop(env, async (shop) => {
    const crowd = { url: shop.url, parts, tokens };
    // The first calls wait for the index and load the code of the pages.
    await shopDuring(
      lowestPrice(shop).then(() => setTimeout(QUIET_MILLISECONDS)),
      crowd,
    );
    console.log(`\n${engine}, ${parts} parts\n  Nothing else going on`);
    reportWaits(await shopDuring(setTimeout(QUIET_MILLISECONDS), crowd));
    for (const [name, change] of Object.entries(WAYS)) {
      if (!new RegExp(options.rows).test(name)) continue;
      const before = (await lowestPrice(shop)) ?? 0;
      const began = performance.now();
      const times = await shopDuring(change(shop), crowd);
      const seconds = (performance.now() - began) / 1000;
      if (((await lowestPrice(shop)) ?? 0) <= before) throw new Error('The lists show the old prices');
      console.log(`  ${name}: ${seconds.toFixed(1)} s (target ${TARGET_SECONDS} s)`);
      if (seconds > TARGET_SECONDS) process.exitCode = 1;
      reportWaits(times);
    }
  });
});
