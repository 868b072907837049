import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { type PartWrite, writeParts } from '../server/src/catalogue/parts/write-parts.ts';
import { setOnHandOfMany } from '../server/src/catalogue/stock/many-shelves.ts';
import type { Database } from '../server/src/platform/database/tables.ts';

// A made-up catalogue that is the same on every run.

export const GRADES =
  'sintered touring racing heavy standard forged sealed alloy carbon steel braided ceramic'.split(' ');
export const KINDS =
  'pads cable filter chain sprocket seal stator lever mirror piston gasket bearing rotor spring hose pump clutch battery fork bulb'.split(
    ' ',
  );
const MAKES = ['Honda', 'Yamaha', 'Suzuki', 'Kawasaki', 'Ducati', 'KTM', 'BMW', 'Triumph'];
const MODELS = 400;
const BATCH = 500;

export function nth<Item>(items: Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export function bike(index: number): { make: string; model: string } {
  const number = index % MODELS;
  return {
    make: nth(MAKES, number),
    model: `${nth(['XR', 'GT', 'RS', 'MX', 'SV'], number)}${100 + number * 2}`,
  };
}

export function samplePart(index: number): PartWrite {
  const name = `${nth(GRADES, Math.floor(index / KINDS.length))} ${nth(KINDS, index)}`;
  const fitment = Array.from({ length: 10 }, (_, row): Fitment => {
    const yearFrom = 2000 + ((index + row) % 10);
    return { ...bike(index * 7 + row * 37), yearFrom, yearTo: yearFrom + 12, note: '' };
  });
  return {
    name: `${name} ${index}`,
    description: `Replacement ${name}, made to the original size and supplied with fittings and instructions.`,
    img: '/illustrations/parts/brake-pads.svg',
    sku: `MP-${index}`,
    brand: `Brand ${index % 40}`,
    category: nth(KINDS, index),
    price: 199 + ((index * 7919) % 50_000),
    numbers: [`${10_000 + index}-MFJ-D01`],
    fitment,
  };
}

/** Adds parts until the catalogue has `to` of them. */
export async function fillCatalogue(db: Database, from: number, to: number): Promise<void> {
  for (let first = from; first < to; first += BATCH) {
    const indexes = Array.from({ length: BATCH }, (_, offset) => first + offset);
    await db.transaction().execute(async (trx) => {
      await writeParts(trx, indexes.map(samplePart));
      await setOnHandOfMany(trx, new Map(indexes.map((index) => [index + 1, 100_000])), {
        reason: 'opening',
        actorId: null,
      });
    });
  }
}
