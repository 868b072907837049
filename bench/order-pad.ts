import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Resolved } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { sql } from 'kysely';
import { type PartWrite, writeParts } from '../server/src/catalogue/parts/write-parts.ts';
import { openShop } from '../server/src/open-shop.ts';
import { using } from '../server/src/platform/database/connect.ts';
import type { Database } from '../server/src/platform/database/tables.ts';
import { readConfig } from '../server/src/read-config.ts';
import { startProcess } from '../server/test/support/command.ts';
import { GRADES, KINDS, nth } from './catalogue.ts';
import { ENGINES, onEachEngine } from './engines.ts';
import { median } from './load.ts';

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    parts: { type: 'string', default: '500000' },
  },
});
const PARTS = Number(options.parts);
const BATCH = 500;
const LINES = 100;
const CALLS = 50;
const TARGET_MILLISECONDS = 100;

const barcodeOf = (index: number): string => String(4_000_000_000_000 + index);
const oemOf = (index: number): string => `${10_000 + index}-MFJ-D01`;
/** Every tenth part is superseded by one of the batch before, which makes chains of up to three. */
const isSuperseded = (index: number): boolean => index % 10 === 3 && Math.floor(index / BATCH) % 3 > 0;

/** Every other part is sold out, and is offered the four that can be ordered among the eight that share its number. */
const sharedOf = (index: number): string => `OE-${Math.floor(index / 8)}-X`;
/** Numbers that must make no match: a filler, and one that a tenth of the catalogue has. */
const junkOf = (index: number): string[] => (index % 10 === 1 ? ['N/A', 'COMMON-1'] : []);

/** Fitment and stock history are left out, as the pad reads neither. */
function part(index: number): PartWrite {
  const name = `${nth(GRADES, Math.floor(index / KINDS.length))} ${nth(KINDS, index)}`;
  return {
    name: `${name} ${index}`,
    description: `Replacement ${name}, made to the original size and supplied with fittings and instructions.`,
    sku: `MP-${index}-A`,
    barcode: barcodeOf(index),
    numbers: [oemOf(index), sharedOf(index), ...junkOf(index)],
    price: 199 + ((index * 7919) % 50_000),
    backorder: index % 2 === 0,
    supersededBy: isSuperseded(index) ? index + 1 - BATCH : null,
  };
}

async function fill(db: Database, isPostgres: boolean): Promise<void> {
  for (let first = 0; first < PARTS; first += BATCH) {
    const parts = Array.from({ length: BATCH }, (_, offset) => part(first + offset));
    await db.transaction().execute((trx) => writeParts(trx, parts));
    // Without statistics, PostgreSQL plans the later batches as for an empty table.
    if (isPostgres && first === 10 * BATCH) await sql`analyze`.execute(db);
  }
  if (isPostgres) await sql`vacuum analyze`.execute(db);
}

const SPELLINGS = [
  (index: number) => `mp ${index} a x2`,
  (index: number) => `3 x ${oemOf(index)}`,
  (index: number) => `${barcodeOf(index)}\t4`,
  (index: number) => `${oemOf(index).replaceAll('-', ' ')} 2`,
  (index: number) => `UNKNOWN-${index} 1`,
];
let linesSent = 0;

/** Times one call. Its parts are spread over the whole catalogue, and differ from those of earlier calls. */
async function resolve(url: string): Promise<number> {
  const lines = Array.from({ length: LINES }, (_, line) =>
    nth(SPELLINGS, line)((++linesSent * 104_729) % PARTS),
  );
  const began = performance.now();
  const response = await fetch(`${url}/api/basket/resolve`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text: lines.join('\n') }),
  });
  const answer = (await response.json()) as Resolved;
  const time = performance.now() - began;
  const wrong = answer.lines.find(({ text, problem, choices }) =>
    problem?.code === 'not_available' ? choices.length < 2 : Boolean(problem) !== text.startsWith('UNKNOWN'),
  );
  if (wrong || answer.lines.length !== LINES) throw new Error(`Not resolved: ${JSON.stringify(wrong)}`);
  return time;
}

function describe(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * times.length) - 1] ?? 0);
  return `median ${Math.round(median(times))} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms in ${times.length} calls`;
}

async function measure(engine: string, env: Record<string, string>): Promise<void> {
  const shop = await startProcess(env);
  try {
    const began = performance.now();
    // A search waits until the catalogue is in memory, so its answer marks the end of the start.
    let isStarting = true;
    const search = shop.call('GET', '/search/suggestions?q=pads').finally(() => {
      isStarting = false;
    });
    await shop.call('GET', '/settings');
    console.log(`\n${engine}, ${LINES} lines among ${PARTS} parts (target ${TARGET_MILLISECONDS} ms)`);
    console.log(`  The first call after a start: ${Math.round(await resolve(shop.url))} ms`);
    const starting: number[] = [];
    for (; isStarting; await setTimeout(200)) starting.push(await resolve(shop.url));
    await search;
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`  During the ${seconds} s in which search's index is built: ${describe(starting)}`);
    const later: number[] = [];
    while (later.length < CALLS) later.push(await resolve(shop.url));
    console.log(`  After that: ${describe(later)}`);
  } finally {
    await shop.stop();
  }
}

await onEachEngine(options.engines, async (engine, env) => {
  const opening = openShop(readConfig(env)).then(({ db }) => db);
  await using(opening, (db) => fill(db, Boolean(env.DATABASE_URL)));
  // The limits on requests stay on, because checking them is a part of a visitor's call.
  const { RATE_LIMIT: _off, ...withLimits } = env;
  await measure(engine, withLimits);
});
