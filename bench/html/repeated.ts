import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { median } from '../load.ts';
import { type Address, AS_BROWSER, loadPage } from './browser.ts';

const CONNECTIONS = 16;
const ROUNDS = 3;

export interface Repeated {
  url: string;
  /** Where a file for the bare server may go. */
  folder: string;
  seconds: number;
  /** Keeps the shop trading until the work ends. */
  meanwhile<Result>(work: Promise<Result>): Promise<Result>;
}

/** Each connection goes round all the pages, from a place of its own. */
export async function rush(url: string, addresses: Address[], seconds: number): Promise<autocannon.Result> {
  let clients = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    setupClient(client) {
      const first = Math.floor((clients++ * addresses.length) / CONNECTIONS);
      const round = [...addresses.slice(first), ...addresses.slice(0, first)];
      client.setRequests(round.map(({ path }) => ({ method: 'GET', path, headers: AS_BROWSER })));
    },
  });
  if (result.errors || result.non2xx) throw new Error(`${result.errors + result.non2xx} requests failed`);
  return result;
}

const rateOf = ({ requests, duration }: autocannon.Result): number => requests.total / duration;

/** The shop's rate for pages that it has sent before, and that of bare Node.js for the same bytes. */
export async function measureRepeated(
  { url, folder, seconds, meanwhile }: Repeated,
  addresses: Address[],
): Promise<{ rate: number; bare: number; p99: number }> {
  const pages: [string, string][] = [];
  for (const address of addresses)
    pages.push([address.path, (await loadPage(url, address)).gzipped.toString('base64')]);
  const file = join(folder, 'pages-for-bare.json');
  writeFileSync(file, JSON.stringify(pages));
  const child = fork(new URL('bare.ts', import.meta.url), [file]);
  try {
    const [bareUrl] = await once(child, 'message');
    const [ours, bare]: [autocannon.Result[], autocannon.Result[]] = [[], []];
    for (const each of [url, bareUrl]) await rush(each, addresses, 1);
    // In turns, so that a change in the machine's speed affects both alike.
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await rush(bareUrl, addresses, seconds));
      ours.push(await meanwhile(rush(url, addresses, seconds)));
    }
    for (const address of addresses) await loadPage(url, address);
    const p99 = median(ours.map(({ latency }) => latency.p99));
    return { rate: median(ours.map(rateOf)), bare: median(bare.map(rateOf)), p99 };
  } finally {
    child.kill();
  }
}
