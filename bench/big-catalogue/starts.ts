import { setTimeout } from 'node:timers/promises';
import { startProcess } from '../../server/test/support/command.ts';
import type { ShopEnv } from '../engines.ts';
import { oemNumber, partAt } from './parts.ts';
import { percentile, type RunningShop, report, searchPath, timeRead } from './timing.ts';

export const FIRST_SEARCH = 5000;
/** What needs no search, and a text that it must hold. */
const WITHOUT_SEARCH = {
  'The home page': ['/', '</html>'],
  'The basket': ['/basket', '</html>'],
  'The plain list': ['/api/parts?range=[0,47]', '"MP-47"'],
  'A part': ['/api/parts/2', partAt(1).name],
  "A part's page": ['/parts/2', partAt(1).name],
} as const;

/** Starts the shop and times its first search, from the start of the process. Meanwhile it reads other pages. */
export async function timeStart(
  name: string,
  env: ShopEnv,
  target?: number,
  sought = { q: oemNumber(7), sku: 'MP-7' },
): Promise<RunningShop> {
  const began = performance.now();
  const shop = await startProcess(env);
  const listening = performance.now() - began;
  try {
    let searchable = 0;
    const search = timeRead(shop, searchPath({ filter: { q: sought.q } }), `"${sought.sku}"`).finally(() => {
      searchable = performance.now() - began;
    });
    const pages = Object.entries(WITHOUT_SEARCH).map(async ([page, [path, expected]]) => {
      const times: number[] = [];
      for (; times.length === 0 || !searchable; await setTimeout(500))
        times.push(await timeRead(shop, path, expected));
      return `${page}: first ${times[0]?.toFixed(0)} ms, median ${percentile(times, 0.5).toFixed(0)} ms`;
    });
    const [, ...lines] = await Promise.all([search, ...pages]);
    report(`The first search ${name}`, searchable, target, `listening after ${listening.toFixed(0)} ms`);
    for (const line of lines) console.log(`    ${line}`);
    return shop;
  } catch (error) {
    await shop.stop('SIGKILL');
    throw error;
  }
}
