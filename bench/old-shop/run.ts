import { parseArgs } from 'node:util';
import { ENGINES, inEmptyShop, onEachEngine } from '../engines.ts';
import { measureBackups } from './backups.ts';
import { measureDownloads } from './downloads.ts';
import { generateOldShop } from './generate.ts';
import { measureLists } from './lists/measure-lists.ts';
import { type OldShop, withOldShop } from './running-shop.ts';
import { measureWaits } from './waits/measure-waits.ts';

// Measures the back office of a shop that has traded for five years, on each database.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    /** 1 is 200,000 orders. */
    scale: { type: 'string', default: '1' },
    /** A data folder that `make.ts` has filled, to spare generating one. It is copied, and left as it is. */
    from: { type: 'string' },
    /** A pattern for the names of `ROWS`. */
    rows: { type: 'string', default: '' },
    /** A pattern for the routes that are read among the waits, and for `backup`. */
    reads: { type: 'string', default: '' },
  },
});

/** The waits and the backups come last, because they change the shop. */
const ROWS: Record<string, (shop: OldShop) => Promise<void>> = {
  lists: measureLists,
  downloads: measureDownloads,
  waits: (shop) => measureWaits(shop, new RegExp(options.reads)),
  backups: measureBackups,
};

function measure(source: string): Promise<void> {
  return onEachEngine(options.engines, (engine, env) =>
    withOldShop(source, env, async (shop) => {
      for (const [name, measureRows] of Object.entries(ROWS)) {
        if (!new RegExp(options.rows).test(name)) continue;
        console.log(`\n${engine}: ${name}`);
        await measureRows(shop);
      }
    }),
  );
}

if (options.from) await measure(options.from);
else
  await inEmptyShop('SQLite', async (env) => {
    await generateOldShop(env, Number(options.scale));
    await measure(env.DATA_DIR);
  });
