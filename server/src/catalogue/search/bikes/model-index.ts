import { nameKey, type Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { ModelRow } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { piecesIn } from '../pieced-text.ts';
import { wordsOf } from '../words.ts';

/** One spelling of a make and model, with the fitment rows that use it. */
export interface Model {
  make: string;
  model: string;
  makeKey: string;
  modelKey: string;
  words: string[];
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

function file(shelves: Map<string, Model[]>, key: string, model: Model): void {
  if (!shelves.get(key)?.push(model)) shelves.set(key, [model]);
}

const LONGEST_STRETCH = 4;

/** Each run of neighbouring pieces: `GL1800 Gold Wing` gives `gl`, `1800`, `gl1800`, `goldwing` and more. */
function stretchesOf(model: string): string[] {
  const pieces = piecesIn(model.replaceAll('+', 'plus'));
  return pieces.flatMap((_, start) =>
    pieces.slice(start, start + LONGEST_STRETCH).map((_, last, run) => run.slice(0, last + 1).join('')),
  );
}

export class ModelIndex {
  readonly #spellings = new Map<string, Model>();
  readonly #notes = new Map<string, string>();
  readonly all: Model[] = [];
  readonly byMake = new Map<string, Model[]>();
  readonly byModel = new Map<string, Model[]>();
  readonly byMakeWord = new Map<string, Model[]>();
  readonly byStretch = new Map<string, Set<Model>>();

  add(slot: number, { make, model, yearFrom, yearTo, note }: Fitment): void {
    const spelling = `${make}\n${model}`;
    let known = this.#spellings.get(spelling);
    if (!known) {
      const keys = { makeKey: nameKey(make), modelKey: nameKey(model) };
      known = { make, model, ...keys, words: wordsOf(model), rows: [], notes: new Map() };
      this.#spellings.set(spelling, known);
      this.all.push(known);
      file(this.byMake, known.makeKey, known);
      file(this.byModel, known.modelKey, known);
      for (const word of new Set(wordsOf(make))) file(this.byMakeWord, word, known);
      for (const key of stretchesOf(model))
        this.byStretch.set(key, (this.byStretch.get(key) ?? new Set<Model>()).add(known));
    }
    if (note) known.notes.set(known.rows.length, this.#shared(note));
    known.rows.push((slot * YEARS + (yearFrom ?? OPEN) - OPEN) * YEARS + (yearTo ?? OPEN) - OPEN);
  }

  /** A few notes, such as "front", are on very many rows, and each is stored once. */
  #shared(note: string): string {
    const known = this.#notes.get(note) ?? note;
    this.#notes.set(known, known);
    return known;
  }

  /** A make or model that is left out or empty stands for any. */
  find(make?: string, model?: string): Model[] {
    const makeKey = nameKey(make ?? '');
    if (model)
      return (this.byModel.get(nameKey(model)) ?? []).filter((each) => !make || each.makeKey === makeKey);
    return make ? (this.byMake.get(makeKey) ?? []) : this.all;
  }
}
