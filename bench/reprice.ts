import { setTimeout } from 'node:timers/promises';
import type { PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { shopperCall } from './workloads.ts';

const TARGET_SECONDS = 30;
const GIVE_UP_SECONDS = 120;
const QUIET_MILLISECONDS = 3000;
/** Calls leave on a timer, without waiting for the ones before, so a pause of the shop shows in all that it delays. */
const CALL_EVERY_MILLISECONDS = 20;

function headersOf(token: string | undefined): Record<string, string> {
  return { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
}

/** Browses, searches and orders until the work ends, and describes how long the answers took. */
async function shopDuring(
  work: Promise<unknown>,
  url: string,
  parts: number,
  tokens: string[],
): Promise<string> {
  const times: number[] = [];
  let wrong = '';
  async function send(index: number): Promise<void> {
    const { path, expected, ...call } = shopperCall(index, parts);
    const began = performance.now();
    const headers = call.body ? headersOf(tokens[index % tokens.length]) : {};
    const body = await fetch(url + path, { ...call, headers }).then((response) => response.text(), String);
    times.push(performance.now() - began);
    if (!body.includes(expected)) wrong = `${path}: ${body.slice(0, 200)}`;
  }

  const calls: Promise<void>[] = [];
  const timer = setInterval(() => calls.push(send(calls.length)), CALL_EVERY_MILLISECONDS);
  await work.finally(() => clearInterval(timer));
  await Promise.all(calls);
  if (wrong) throw new Error(wrong);
  times.sort((a, b) => a - b);
  const at = (share: number): string => `${Math.round(times[Math.ceil(share * times.length) - 1] ?? 0)} ms`;
  return `median ${at(0.5)}, p99 ${at(0.99)}, worst ${at(1)} in ${times.length} calls`;
}

async function raisePrices(url: string, parts: number, admin: string | undefined): Promise<number> {
  const began = performance.now();
  const response = await fetch(`${url}/api/parts/bulk`, {
    method: 'POST',
    headers: headersOf(admin),
    body: JSON.stringify({ filter: {}, change: { pricePercent: 3.5 } }),
    signal: AbortSignal.timeout(GIVE_UP_SECONDS * 1000),
  });
  const report = (await response.json()) as PartBulkReport;
  if (report.changed !== parts) throw new Error(`Repricing failed: ${JSON.stringify(report).slice(0, 200)}`);
  return (performance.now() - began) / 1000;
}

/** Reprices the whole catalogue while shoppers use it. The first token is an admin's. */
export async function measureRepricing(url: string, parts: number, tokens: string[]): Promise<void> {
  const quiet = await shopDuring(setTimeout(QUIET_MILLISECONDS), url, parts, tokens);
  const repricing = raisePrices(url, parts, tokens[0]);
  const busy = await shopDuring(repricing, url, parts, tokens);
  console.log(
    `  Repricing every part: ${(await repricing).toFixed(1)} s (target ${TARGET_SECONDS} s at 50,000 parts)`,
  );
  console.log(`    Shoppers before: ${quiet}\n    Shoppers meanwhile: ${busy}`);
}
