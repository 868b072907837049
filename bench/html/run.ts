import { parseArgs } from 'node:util';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { startProcess } from '../../server/test/support/command.ts';
import { earlierRelease, FIRST_RELEASE } from '../earlier-release.ts';
import { ENGINES, inEmptyShop, onEachEngine } from '../engines.ts';
import { generateOldShop } from '../old-shop/generate.ts';
import { type OldShop, withOldShop } from '../old-shop/running-shop.ts';
import { findAddresses } from './addresses.ts';
import { measureStaleness } from './changes.ts';
import { measureFirstTime } from './first-time.ts';
import { orderingFrom } from './orders.ts';
import { measureRepeated } from './repeated.ts';
import { exportCatalogue, withCatalogue } from './same-catalogue.ts';

// Measures the pages of a five-year-old shop as a browser loads them: HTML, gzipped.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    /** 1 is 20,000 parts and 200,000 orders. */
    scale: { type: 'string', default: '1' },
    /** A data folder that `old-shop/make.ts` has filled, to spare generating one. */
    from: { type: 'string' },
    /** How many different pages of each kind are asked for again. */
    pages: { type: 'string', default: '100' },
    seconds: { type: 'string', default: '3' },
    /** A pattern for the names of `ROWS`. */
    rows: { type: 'string', default: '' },
  },
});

const TARGETS = { home: 0.3, repeated: 0.15, firstTime: 1 / 3, staleMilliseconds: 1000 };
const NEW_PAGES = 720;
const LOADS = [
  ['inRush', '16 at once'],
  ['alone', 'one at a time'],
] as const;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function report(line: string, isReached: boolean): void {
  console.log(`  ${line}${isReached ? '' : ' MISSED'}`);
  if (!isReached) process.exitCode = 1;
}

async function firstTime(shop: OldShop, engine: string): Promise<void> {
  const files = await exportCatalogue(shop.env);
  await withCatalogue(engine, files, undefined, (today) =>
    withCatalogue(engine, files, earlierRelease(), async (earlier) => {
      const [ours, theirs] = [await findAddresses(today, NEW_PAGES), await findAddresses(earlier, NEW_PAGES)];
      for (const kind of ['part', 'list', 'search'] as const) {
        const [now, then] = await measureFirstTime([
          { url: today, addresses: ours[kind] },
          { url: earlier, addresses: theirs[kind] },
        ]);
        for (const [load, words] of LOADS) {
          const [ms, before] = [now?.[load] ?? 0, then?.[load] ?? 0];
          const figures = `${ms.toFixed(1)} ms, ${percent(ms / before)} of ${before.toFixed(1)} ms at ${FIRST_RELEASE}`;
          const target = TARGETS.firstTime;
          report(`${kind}, ${words}: ${figures} (target ${percent(target)})`, ms / before <= target);
        }
      }
    }),
  );
}

async function repeated(shop: OldShop): Promise<void> {
  const { parts, ...kinds } = await findAddresses(shop.url, Number(options.pages));
  const meanwhile = await orderingFrom(shop, parts);
  const setting = { url: shop.url, folder: shop.env.DATA_DIR, seconds: Number(options.seconds), meanwhile };
  const home = [{ path: '/', expected: '<h1' }];
  for (const [kind, addresses] of Object.entries({ home, ...kinds })) {
    const { rate, bare, p99 } = await measureRepeated(setting, addresses);
    const target = kind === 'home' ? TARGETS.home : TARGETS.repeated;
    const figures = `${Math.round(rate)} a second, ${percent(rate / bare)} of ${Math.round(bare)}, p99 ${p99} ms`;
    report(`${addresses.length} × ${kind}: ${figures} (target ${percent(target)})`, rate / bare >= target);
  }
}

/** On PostgreSQL the page is read from a second instance. */
async function staleness(shop: OldShop): Promise<void> {
  const other = shop.env.DATABASE_URL ? await startProcess(shop.env) : undefined;
  try {
    const [part] = (await findAddresses(shop.url, 1)).parts;
    const ms = await measureStaleness(shop, other?.url ?? shop.url, part as Part);
    const target = TARGETS.staleMilliseconds;
    report(`An old page was sent for up to ${Math.round(ms)} ms (target ${target} ms)`, ms < target);
  } finally {
    await other?.stop();
  }
}

const ROWS = { 'first time': firstTime, repeated, staleness };

function measure(source: string): Promise<void> {
  return onEachEngine(options.engines, (engine, env) =>
    withOldShop(source, env, async (shop) => {
      for (const [name, measureRows] of Object.entries(ROWS)) {
        if (!new RegExp(options.rows).test(name)) continue;
        console.log(`\n${engine}: ${name}`);
        await measureRows(shop, engine);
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
