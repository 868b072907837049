import { isDeepStrictEqual } from 'node:util';
import {
  type ModelName,
  modelKey,
  nameKey,
  type Years,
} from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { ModelRow } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type MergeRow, type Respell, respellBy } from '../../fitment/merged-models.ts';
import { file, type Name, NameIndex } from './name-index.ts';

/** One spelling of a make and model, with the fitment rows that use it. */
export interface Model {
  /** As the rows have it. The make and model below differ from it if the owner has merged or renamed the model. */
  typed: ModelName;
  make: string;
  model: string;
  makeKey: string;
  modelKey: string;
  /**
   * Each number packs one fitment row: the part's slot in the search index, the first year and the last year. This
   * saves memory, since there may be half a million rows. `slotOf` and `yearsOf` unpack it.
   */
  rows: number[];
  /** Notes such as "front", keyed by their row's position in `rows`. It is a map because most rows have no note. */
  notes: Map<number, string>;
}

const YEARS = 256;
const OPEN = LIMITS.firstYear - 1;

export function slotOf(row: number): number {
  return Math.floor(row / (YEARS * YEARS));
}

export function yearsOf(row: number): Years {
  const [from, to] = [Math.floor(row / YEARS) % YEARS, row % YEARS];
  return { yearFrom: from ? OPEN + from : null, yearTo: to ? OPEN + to : null };
}

/** Finds one part's rows by binary search. A part always gets a higher slot than any before, so `rows` is sorted. */
export function rowsOfPart({ rows, notes }: Model, slot: number): ModelRow[] {
  let [place, end] = [0, rows.length];
  while (place < end) {
    const middle = (place + end) >> 1;
    if (slotOf(rows[middle] ?? 0) < slot) place = middle + 1;
    else end = middle;
  }
  const found: ModelRow[] = [];
  for (; place < rows.length && slotOf(rows[place] ?? 0) === slot; place++) {
    const { yearFrom, yearTo } = yearsOf(rows[place] ?? 0);
    found.push({ yearFrom, yearTo, note: notes.get(place) ?? '' });
  }
  return found;
}

/** What the owner has said of models' names. */
export interface Naming {
  merges: MergeRow[];
  otherNames: Map<string, string[]>;
}

export class ModelIndex {
  readonly #spellings = new Map<string, Model>();
  readonly #notes = new Map<string, string>();
  readonly all: Model[] = [];
  readonly byMake = new Map<string, Model[]>();
  names = new NameIndex<Model>();
  #naming: Naming = { merges: [], otherNames: new Map() };
  /** The spellings that were merged into each model, by its key. */
  #former = new Map<string, ModelName[]>();
  respell: Respell = respellBy([]);

  add(slot: number, { make, model, yearFrom, yearTo, note }: Fitment): void {
    const spelling = `${make}\n${model}`;
    let known = this.#spellings.get(spelling);
    if (!known) {
      known = { typed: { make, model }, make, model, makeKey: '', modelKey: '', rows: [], notes: new Map() };
      this.#spellings.set(spelling, known);
      this.all.push(known);
      this.#name(known);
    }
    if (note) known.notes.set(known.rows.length, this.#shared(note));
    known.rows.push((slot * YEARS + (yearFrom ?? OPEN) - OPEN) * YEARS + (yearTo ?? OPEN) - OPEN);
  }

  /** Names every model afresh if the naming has changed. The rows stay where they are, however many they are. */
  follow(naming: Naming): void {
    if (isDeepStrictEqual(naming, this.#naming)) return;
    this.#naming = naming;
    this.respell = respellBy(naming.merges);
    this.#former = new Map();
    for (const { from_key, from_make: make, from_model: model, current_key } of naming.merges)
      if (from_key !== current_key) file(this.#former, current_key, { make, model });
    this.byMake.clear();
    this.names = new NameIndex();
    for (const model of this.all) this.#name(model);
  }

  #name(known: Model): void {
    const { make, model } = this.respell(known.typed);
    Object.assign(known, { make, model, makeKey: nameKey(make), modelKey: nameKey(model) });
    file(this.byMake, known.makeKey, known);
    const key = modelKey(known);
    for (const name of [known, ...(this.#former.get(key) ?? [])]) this.names.add(name, known);
    for (const other of this.#naming.otherNames.get(key) ?? []) {
      // Riders say "Fireblade" and also "CBR1000RR Fireblade".
      for (const called of [other, `${model} ${other}`]) this.names.add({ make, model: called }, known, true);
    }
  }

  /** A few notes, such as "front", are on very many rows, and each is stored once. */
  #shared(note: string): string {
    const known = this.#notes.get(note) ?? note;
    this.#notes.set(known, known);
    return known;
  }

  /** A make or model that is left out or empty stands for any. A merged spelling finds the model that it is in. */
  find(make?: string, model?: string): Model[] {
    const makeKey = nameKey(make ?? '');
    if (!model) return make ? (this.byMake.get(makeKey) ?? []) : this.all;
    const names = this.names.byModel.get(nameKey(model)) ?? [];
    return meantBy(names.filter((name) => !name.isOther && (!make || name.makeKey === makeKey)));
  }
}

export type ModelsName = Name<Model>;

export function meantBy(names: ModelsName[]): Model[] {
  return [...new Set(names.map(({ means }) => means))];
}
