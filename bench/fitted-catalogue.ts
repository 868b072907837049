import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { sql } from 'kysely';
import { addDiagram } from '../server/src/catalogue/diagrams/save-diagram.ts';
import { addKit } from '../server/src/catalogue/kits/save-kit.ts';
import { type PartWrite, writeParts } from '../server/src/catalogue/parts/write-parts.ts';
import type { Database, Transaction } from '../server/src/platform/database/tables.ts';
import { GRADES, KINDS, nth } from './catalogue.ts';

// A made-up catalogue in which a few bikes have very many parts and most have few, as in a dealer's.

export const MODELS = 2000;
export const POPULAR_YEAR = 2010;
const MAKES = 20;
const BATCH = 500;
const IMG = '/illustrations/parts/brake-pads.svg';
/** The most popular models each have diagrams and kits. */
const ILLUSTRATED = { models: 50, diagrams: 40, kits: 3, kitLines: 8 };

export function modelAt(rank: number): { make: string; model: string } {
  return { make: `Make${rank % MAKES}`, model: `${nth(['XR', 'GT', 'RS', 'MX', 'SV'], rank)}${100 + rank}` };
}

export function fitmentOf(index: number): Fitment[] {
  return Array.from({ length: 1 + (index % 5) }, (_, row) => {
    // The golden ratio spreads the shares evenly, and the square crowds them towards the first ranks.
    const share = ((index * 5 + row) * 0.618_033_988_7) % 1;
    const yearFrom = 1995 + ((index + row) % 23);
    return {
      ...modelAt(Math.floor(share ** 2 * MODELS)),
      yearFrom,
      yearTo: yearFrom + (index % 11),
      note: '',
    };
  });
}

function part(index: number): PartWrite {
  const [kind, grade] = [nth(KINDS, index), nth(GRADES, Math.floor(index / KINDS.length))];
  const universal = index % 47 === 0;
  return {
    name: `${grade} ${kind} ${index}`,
    description: `Replacement ${grade} ${kind}, made to the original size.`,
    img: IMG,
    sku: `MP-${index}`,
    brand: `Brand ${index % 40}`,
    category: `${kind} > ${grade} ${kind}`,
    price: 199 + ((index * 7919) % 50_000),
    backorder: true,
    universal,
    fitment: universal ? [] : fitmentOf(index),
  };
}

async function illustrate(trx: Transaction, rank: number): Promise<void> {
  const fitment = [{ ...modelAt(rank), yearFrom: 2005, yearTo: 2015, note: '' }];
  for (let number = 0; number < ILLUSTRATED.diagrams; number++)
    await addDiagram(trx, {
      name: `Assembly ${number}`,
      image: IMG,
      note: '',
      hidden: false,
      fitment,
      items: [],
    });
  for (let number = 0; number < ILLUSTRATED.kits; number++) {
    const lines = Array.from({ length: ILLUSTRATED.kitLines }, (_, line) => ({
      partId: String(1 + rank + number * ILLUSTRATED.kitLines + line),
      quantity: 1,
      note: '',
      alternatives: [],
    }));
    await addKit(trx, { name: `Service ${number}`, fitment, lines });
  }
}

export async function fillFittedCatalogue(db: Database, count: number, isPostgres: boolean): Promise<void> {
  for (let first = 0; first < count; first += BATCH) {
    const parts = Array.from({ length: BATCH }, (_, offset) => part(first + offset));
    await db.transaction().execute((trx) => writeParts(trx, parts));
    // Without statistics, PostgreSQL plans the later batches as for an empty table.
    if (isPostgres && first === 10 * BATCH) await sql`analyze`.execute(db);
  }
  for (let rank = 0; rank < ILLUSTRATED.models; rank++)
    await db.transaction().execute((trx) => illustrate(trx, rank));
  if (isPostgres) await sql`vacuum analyze`.execute(db);
}
