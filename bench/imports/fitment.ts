import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createLog } from '../../server/src/platform/config/log.ts';
import { connect, using } from '../../server/src/platform/database/connect.ts';
import { readConfig } from '../../server/src/read-config.ts';
import { ENGINES, inEmptyShop, MACHINE, type ShopEnv } from '../engines.ts';
import { fitmentList, priceList } from '../import-files.ts';
import { reportUse, useDuring } from '../memory/process-tree.ts';
import { importByApi, importByCommand, withShop } from './ways.ts';

// Imports a file with a row for each part and bike, for new parts and for parts that the shop has.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    /** 1 is 500,000 rows. */
    scale: { type: 'string', default: '1' },
    /** At scale 1. */
    parts: { type: 'string', default: '50000' },
    /** A pattern for the names of the rows. */
    rows: { type: 'string', default: '' },
  },
});
const rows = 500_000 * Number(options.scale);
const parts = Number(options.parts) * Number(options.scale);

const TARGET = { seconds: 25, megabytes: 400 };
/** In the back office the running shop is counted too. */
const TARGET_WITH_SHOP = { seconds: 25, megabytes: 500 };

async function checkStored(env: ShopEnv): Promise<void> {
  const config = readConfig(env);
  const { count } = await using(connect(config, createLog(config)), (db) =>
    db
      .selectFrom('fitment')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow(),
  );
  if (count !== rows) throw new Error(`The shop has ${count} rows of fitment`);
}

async function measure(name: string, env: ShopEnv, areNew: boolean, isByCommand: boolean): Promise<void> {
  const file = join(env.DATA_DIR, 'list.csv');
  if (!areNew) {
    writeFileSync(file, priceList(parts));
    await importByCommand(env, file, { create: parts, update: 0 });
  }
  writeFileSync(file, fitmentList(rows, parts, areNew));
  const counts = areNew ? { create: parts, update: rows - parts } : { create: 0, update: rows };
  if (isByCommand) reportUse(name, await importByCommand(env, file, counts), TARGET);
  else
    await withShop(env, async (shop) =>
      reportUse(name, await useDuring(shop.pid, () => importByApi(shop, file, counts)), TARGET_WITH_SHOP),
    );
  await checkStored(env);
}

console.log(`${MACHINE}\n${rows} rows of fitment for ${parts} parts`);
for (const engine of options.engines.split(',')) {
  for (const areNew of [true, false]) {
    for (const isByCommand of [true, false]) {
      const name = `${engine}, ${areNew ? 'new' : 'known'} parts, ${isByCommand ? 'command line' : 'back office'}`;
      if (new RegExp(options.rows).test(name))
        await inEmptyShop(engine, (env) => measure(name, env, areNew, isByCommand));
    }
  }
}
