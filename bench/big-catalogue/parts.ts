import { sql } from 'kysely';
import { type PartWrite, writeParts } from '../../server/src/catalogue/parts/write-parts.ts';
import { setOnHandOfMany } from '../../server/src/catalogue/stock/many-shelves.ts';
import { isSqlite } from '../../server/src/platform/database/bulk.ts';
import type { Database } from '../../server/src/platform/database/tables.ts';
import { GRADES, KINDS, nth } from '../catalogue.ts';
import { fitmentOf } from '../fitted-catalogue.ts';

// A made-up distributor's catalogue that is the same on every run. Two parts in five are sold out.

const BATCH = 500;
const SYLLABLES = 'ka ro mi tan vel dor sup lin ex pra gu bor fen ost ril za nu cem hal wik'.split(' ');
const SIDES = ['front', 'rear', 'left', 'right', 'upper', 'lower', 'inner'];
const DESCRIPTION_WORDS = 24;

/** A share from 0 to 1 that depends on nothing but the two numbers. */
function chance(index: number, salt: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/** One of 8,000 words, of which a few are common. */
function wordAt(share: number): string {
  const rank = Math.floor(share ** 3 * 8000);
  return [1, 20, 400].map((unit) => nth(SYLLABLES, Math.floor(rank / unit))).join('');
}

export function oemNumber(index: number): string {
  const letters = (36 ** 2 * 10 + Math.floor(chance(index, 1) * 30_000)).toString(36).toUpperCase();
  return `${10_000 + (index % 80_000)}-${letters}-${String(Math.floor(index / 80_000)).padStart(3, '0')}`;
}

export function partAt(index: number) {
  const [kind, grade] = [nth(KINDS, index), nth(GRADES, Math.floor(index / KINDS.length))];
  const words = Array.from({ length: DESCRIPTION_WORDS }, (_, place) => wordAt(chance(index, 10 + place)));
  const universal = index % 47 === 0;
  return {
    name: `${wordAt(chance(index, 2))} ${grade} ${kind}, ${nth(SIDES, index)} ${10 + (index % 311)}mm`,
    description: `Replacement ${kind}, made to the original size. Weighs ${index % 900} g. ${words.join(' ')}.`,
    img: '/illustrations/parts/brake-pads.svg',
    sku: `MP-${index}`,
    brand: `Brand ${Math.floor(chance(index, 3) ** 2 * 300)}`,
    category: `${kind} > ${grade} ${kind}`,
    price: 199 + ((index * 7919) % 50_000),
    numbers: [oemNumber(index), `X${Math.floor(chance(index, 4) * 9_000_000)}`],
    universal,
    fitment: universal ? [] : [...fitmentOf(index), ...fitmentOf(index * 3 + 1).slice(0, 3)],
  } satisfies PartWrite;
}

/** It writes parts alone, so the shop is left as an upgrade finds it: without a stored index. */
export async function fillBigCatalogue(db: Database, count: number): Promise<void> {
  for (let first = 0; first < count; first += BATCH) {
    const parts = Array.from({ length: BATCH }, (_, offset) => partAt(first + offset));
    await db.transaction().execute(async (trx) => {
      const stocked = (await writeParts(trx, parts)).filter((id) => chance(id, 5) < 0.6);
      const shelves = new Map(stocked.map((id) => [id, 5 + (id % 40)]));
      await setOnHandOfMany(trx, shelves, { reason: 'opening', actorId: null });
    });
    // Without statistics, PostgreSQL plans the later batches as for an empty table.
    if (!isSqlite(db) && first === 10 * BATCH) await sql`analyze`.execute(db);
  }
}
