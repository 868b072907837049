import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import {
  UPDATE_FIELDS,
  type UpdateField,
  updateFieldOf,
} from '@motorcycle-parts/shared/office/imports/update-fields';
import { type Entry, fieldOf, type Values } from '../entries/entry.ts';
import type { Reading } from '../formats/format.ts';
import type { Group } from './group-entries.ts';

/** A row is matched by these, so a fault in them counts even if they may not change. */
const IDENTITY: Field[] = ['sku', 'name'];

function keysOf({ values }: Entry): (keyof Values)[] {
  return Object.keys(values) as (keyof Values)[];
}

/** What these rows say about their parts, which is what the owner can choose from. */
export function fieldsGiven(entries: Entry[]): UpdateField[] {
  const given = new Set<UpdateField>();
  for (const entry of entries) {
    for (const key of keysOf(entry))
      if (!entry.reading.onlyLists || key === 'universal') given.add(updateFieldOf(fieldOf(key)));
    if (entry.numbers) given.add('numbers');
    if (entry.fitment) given.add('fitment');
  }
  return UPDATE_FIELDS.filter((field) => given.has(field));
}

function withheldColumns({ chosen }: Reading, allowed: UpdateField[]): string[] {
  return [...chosen]
    .filter(([field]) => !IDENTITY.includes(field) && !allowed.includes(updateFieldOf(field)))
    .flatMap(([, columns]) => columns.map(({ name }) => name));
}

/** Takes out of the rows of known parts all that may not change, and with it what was wrong in those cells. */
export function limitUpdates(entries: Entry[], allowed: UpdateField[]): void {
  const readings = new Set(entries.map(({ reading }) => reading));
  const withheld = new Map([...readings].map((reading) => [reading, withheldColumns(reading, allowed)]));
  for (const entry of entries) {
    if (!allowed.includes('sale')) entry.dropSale();
    for (const key of keysOf(entry))
      if (!allowed.includes(updateFieldOf(fieldOf(key)))) delete entry.values[key];
    if (!allowed.includes('images')) entry.pictures = undefined;
    if (!allowed.includes('numbers')) entry.numbers = undefined;
    if (!allowed.includes('fitment')) entry.fitment = undefined;
    entry.excuse(withheld.get(entry.reading) ?? []);
  }
}

/** True for rows that match no part. Those that could mean several stay refused. */
export function isUnknown({ part, isAmbiguous }: Group): boolean {
  return !part && !isAmbiguous;
}
