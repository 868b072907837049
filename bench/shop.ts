import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { openShop } from '../server/src/open-shop.ts';
import { using } from '../server/src/platform/database/connect.ts';
import { readConfig } from '../server/src/read-config.ts';
import { startProcess } from '../server/test/support/command.ts';
import { buyers } from './buyers.ts';
import { fillCatalogue } from './catalogue.ts';
import { measureCheckout } from './checkout.ts';
import { ENGINES, onEachEngine } from './engines.ts';
import { load, median } from './load.ts';
import { measureTrade } from './trade.ts';
import { CALLS, type Call, WORKLOADS } from './workloads.ts';

type Env = Record<string, string>;

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    sizes: { type: 'string', default: '5000,50000' },
    seconds: { type: 'string', default: '3' },
    rows: { type: 'string', default: '' },
  },
});

/** `--rows` keeps the rows whose names match it, as in `--rows 'search|memory'`. */
const wantedRows = new RegExp(options.rows, 'i');

async function startBaseline(env: Env, url: string, calls: Call[]): Promise<{ url: string; stop(): void }> {
  const answers: [string, string][] = [];
  for (const { method, path } of calls)
    if (method === 'GET') answers.push([path, await (await fetch(url + path)).text()]);
  const file = join(env.DATA_DIR as string, 'answers.json');
  writeFileSync(file, JSON.stringify(answers));
  const child = fork(new URL('baseline.ts', import.meta.url), [file], { env });
  return { url: (await once(child, 'message'))[0], stop: () => child.kill() };
}

function megabytesOf(pid: number | undefined): number {
  return Math.round(
    Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024,
  );
}

async function measure(label: string, env: Env, size: number, tokens: string[]): Promise<void> {
  const began = performance.now();
  const shop = await startProcess(env);
  const since = (): string => `${((performance.now() - began) / 1000).toFixed(1)} s`;
  const started = since();
  try {
    await shop.call('GET', '/search/suggestions?q=pads');
    const searchable = since();
    console.log(`\n${label}: started in ${started}, first search at ${searchable}`);
    await setTimeout(10_000);
    if (wantedRows.test('Memory')) console.log(`  Memory: ${megabytesOf(shop.pid)} MB`);

    const work = WORKLOADS.filter(({ name }) => wantedRows.test(name)).map((each) => ({
      ...each,
      calls: Array.from({ length: CALLS }, (_, index) => each.call(index, size)),
    }));
    const baseline = await startBaseline(
      env,
      shop.url,
      work.flatMap(({ calls }) => calls),
    );
    try {
      for (const { name, target, calls } of work) {
        const rates = { shop: [] as number[], baseline: [] as number[] };
        for (const url of [shop.url, baseline.url]) await load(url, calls, tokens, 1);
        // In turns, so that a change in the machine's speed affects both alike.
        for (let run = 0; run < 3; run++) {
          rates.baseline.push(await load(baseline.url, calls, tokens, Number(options.seconds)));
          rates.shop.push(await load(shop.url, calls, tokens, Number(options.seconds)));
        }
        const [ours, theirs] = [median(rates.shop), median(rates.baseline)];
        console.log(
          `  ${name}: ${Math.round(ours)} a second, ${Math.round((100 * ours) / theirs)}% of ${Math.round(theirs)}${target && !env.DATABASE_URL ? ` (target ${target}% at 5,000 parts)` : ''}`,
        );
      }
    } finally {
      baseline.stop();
    }
    if (wantedRows.test('Checkout')) await measureCheckout(shop.url, size, tokens, Number(options.seconds));
    if (wantedRows.test('Trade')) await measureTrade(shop.url, size, tokens, Number(options.seconds));
  } finally {
    await shop.stop();
  }
}

await onEachEngine(options.engines, async (engine, env) => {
  let parts = 0;
  for (const size of options.sizes.split(',').map(Number)) {
    const opening = openShop(readConfig(env)).then(({ db }) => db);
    const tokens = await using(opening, async (db) => {
      await fillCatalogue(db, parts, size);
      // The last round's unsent mail would keep the shop busy while it should be idle.
      await db.deleteFrom('mails').execute();
      if (env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
      return buyers(db, size);
    });
    parts = size;
    await measure(`${engine}, ${size} parts`, env, size, tokens);
  }
});
