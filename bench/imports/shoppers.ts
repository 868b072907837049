import { GRADES, KINDS, nth } from '../catalogue.ts';
import { type Call, shopperCall } from '../workloads.ts';

/** Calls leave on a timer, without waiting for the ones before, so a pause of the shop shows in all that it delays. */
const CALL_EVERY_MILLISECONDS = 20;

/** In milliseconds, for the 99th percentile. */
const TARGETS = { searches: 100, pages: 50, orders: 50 };
type Kind = keyof typeof TARGETS;

function pageCall(index: number): Call {
  const name = `${nth(GRADES, Math.floor(index / KINDS.length))} ${nth(KINDS, index)} ${index}`;
  return { method: 'GET', path: `/parts/${name.replaceAll(' ', '-')}`, expected: `MP-${index}` };
}

/** Every tenth call is for the HTML of one of a hundred parts. */
function callOf(index: number, parts: number): Call {
  return index % 10 ? shopperCall(index, parts) : pageCall((index / 10) % 100);
}

function kindOf({ body, path }: Call): Kind {
  if (body) return 'orders';
  return path.includes('%22q%22') ? 'searches' : 'pages';
}

export interface Crowd {
  url: string;
  parts: number;
  tokens: string[];
}

/** Browses, searches and orders until the work ends, and gives how long the answers took. */
export async function shopDuring(
  work: Promise<unknown>,
  { url, parts, tokens }: Crowd,
): Promise<Record<Kind, number[]>> {
  const times: Record<Kind, number[]> = { searches: [], pages: [], orders: [] };
  let wrong = '';
  async function send(index: number): Promise<void> {
    const call = callOf(index, parts);
    const { method, path, body, expected } = call;
    const headers = { authorization: `Bearer ${nth(tokens, index)}`, 'content-type': 'application/json' };
    const began = performance.now();
    const answer = await fetch(url + path, { method, body, ...(body && { headers }) }).then(
      (response) => response.text(),
      String,
    );
    times[kindOf(call)].push(performance.now() - began);
    if (!answer.includes(expected)) wrong = `${path}: ${answer.slice(0, 200)}`;
  }

  const calls: Promise<void>[] = [];
  const timer = setInterval(() => calls.push(send(calls.length)), CALL_EVERY_MILLISECONDS);
  await work.finally(() => clearInterval(timer));
  await Promise.all(calls);
  if (wrong) throw new Error(wrong);
  return times;
}

/** Fails the run if a target is missed. */
export function reportWaits(times: Record<Kind, number[]>): void {
  for (const [kind, target] of Object.entries(TARGETS)) {
    const sorted = times[kind as Kind].toSorted((a, b) => a - b);
    const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
    const isMissed = at(0.99) >= target;
    console.log(
      `    ${sorted.length} ${kind}: median ${at(0.5)} ms, p99 ${at(0.99)} ms (target ${target}${isMissed ? ', MISSED' : ''}), worst ${at(1)} ms`,
    );
    if (isMissed) process.exitCode = 1;
  }
}
