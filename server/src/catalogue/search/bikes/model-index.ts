import { isDeepStrictEqual } from 'node:util';
import { type ModelName, modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { addToGroup } from '../../../platform/group-by.ts';
import { type MergeRow, type Respell, respellBy } from '../../fitment/merged-models.ts';
import { type Details, FLAGS } from '../blocks/block.ts';
import { modelNamedBy } from '../blocks/fitment-terms.ts';
import { offsetOf } from '../blocks/postings.ts';
import { copyOf, countOf, textAt } from '../blocks/texts.ts';
import type { IndexedParts } from '../indexed-parts.ts';
import { oldestPart } from './model-rows.ts';
import { type Name, NameIndex } from './name-index.ts';

/** One spelling of a make and model that some rows of fitment use. */
export interface Model {
  /** As the rows have it. The make and model below differ from it if the owner has merged or renamed the model. */
  term: string;
  make: string;
  model: string;
  makeKey: string;
  modelKey: string;
  rowCount: number;
  visibleRowCount: number;
  /** The id of the oldest of its parts. */
  oldest: number;
  /** Rises whenever one of its parts changes, so that what was counted for other models can be kept. */
  lastChange: number;
}

/** What the owner has said of models' names. */
export interface Naming {
  merges: MergeRow[];
  otherNames: Map<string, string[]>;
}

export class ModelIndex {
  readonly #parts: IndexedParts;
  readonly #byTerm = new Map<string, Model>();
  /** Those whose rows have changed since the models were last put in order and named. */
  readonly #changed = new Set<Model>();
  #installs = 0;
  #all: Model[] = [];
  readonly #byMake = new Map<string, Model[]>();
  #names = new NameIndex<Model>();
  #naming: Naming = { merges: [], otherNames: new Map() };
  /** The spellings that were merged into each model, by its key. */
  #former = new Map<string, ModelName[]>();
  respell: Respell = respellBy([]);

  constructor(parts: IndexedParts) {
    this.#parts = parts;
  }

  /** In the order of their oldest parts, which decides between names that a search fits equally well. */
  get all(): Model[] {
    this.#settle();
    return this.#all;
  }

  get names(): NameIndex<Model> {
    this.#settle();
    return this.#names;
  }

  install(old: Details, details: Details): void {
    this.#installs++;
    this.#count(old, details, -1);
    this.#count(details, old, 1);
  }

  /** Adds or takes away the rows of the parts that differ in the other details. */
  #count({ lists, digests, flags }: Details, other: Details, sign: number): void {
    const { terms, starts, values } = lists.models;
    for (let place = 0; place < countOf(terms); place++) {
      let [rows, visible] = [0, 0];
      for (let at = starts[place] as number, end = starts[place + 1] as number; at < end; at++) {
        const offset = offsetOf(values[at] as number);
        if (digests[offset] === other.digests[offset]) continue;
        rows++;
        if ((flags[offset] as number) & FLAGS.visible) visible++;
      }
      if (rows === 0) continue;
      const model = this.#modelOf(textAt(terms, place));
      model.rowCount += sign * rows;
      model.visibleRowCount += sign * visible;
      model.lastChange = this.#installs;
      this.#changed.add(model);
    }
  }

  #modelOf(sharedTerm: string): Model {
    const known = this.#byTerm.get(sharedTerm);
    if (known) return known;
    const term = copyOf(sharedTerm);
    const counts = { rowCount: 0, visibleRowCount: 0, oldest: 0, lastChange: 0 };
    const model = { term, make: '', model: '', makeKey: '', modelKey: '', ...counts };
    this.#byTerm.set(term, model);
    return model;
  }

  #settle(): void {
    if (this.#changed.size === 0) return;
    let hasMoved = false;
    for (const model of this.#changed) {
      const oldest = oldestPart(this.#parts, model);
      hasMoved ||= oldest !== model.oldest;
      model.oldest = oldest;
      if (model.rowCount === 0) this.#byTerm.delete(model.term);
    }
    this.#changed.clear();
    if (!hasMoved) return;
    const named = this.#all;
    this.#all = [...this.#byTerm.values()].sort((a, b) => a.oldest - b.oldest || (a.term < b.term ? -1 : 1));
    // New models mostly come with new parts, and so at the end, where they can be added to the others.
    if (!named.every((model, place) => model === this.#all[place])) this.#nameAfresh();
    else for (const model of this.#all.slice(named.length)) this.#name(model);
  }

  /** Names every model afresh if the naming has changed, and says whether it has. The rows stay where they are. */
  follow(naming: Naming): boolean {
    if (isDeepStrictEqual(naming, this.#naming)) return false;
    this.#naming = naming;
    this.respell = respellBy(naming.merges);
    this.#former = new Map();
    for (const { from_key, from_make: make, from_model: model, current_key } of naming.merges)
      if (from_key !== current_key) addToGroup(this.#former, current_key, { make, model });
    this.#nameAfresh();
    return true;
  }

  #nameAfresh(): void {
    this.#byMake.clear();
    this.#names = new NameIndex();
    for (const model of this.#all) this.#name(model);
  }

  #name(known: Model): void {
    const { make, model } = this.respell(modelNamedBy(known.term));
    Object.assign(known, { make, model, makeKey: nameKey(make), modelKey: nameKey(model) });
    addToGroup(this.#byMake, known.makeKey, known);
    const key = modelKey(known);
    for (const name of [known, ...(this.#former.get(key) ?? [])]) this.#names.add(name, known);
    for (const other of this.#naming.otherNames.get(key) ?? []) {
      // Riders say "Fireblade" and also "CBR1000RR Fireblade".
      for (const called of [other, `${model} ${other}`])
        this.#names.add({ make, model: called }, known, true);
    }
  }

  /** A make or model that is left out or empty stands for any. A merged spelling finds the model that it is in. */
  find(make?: string, model?: string): Model[] {
    this.#settle();
    const makeKey = nameKey(make ?? '');
    if (!model) return make ? (this.#byMake.get(makeKey) ?? []) : this.#all;
    const names = this.#names.byModel.get(nameKey(model)) ?? [];
    return meantBy(names.filter((name) => !name.isOther && (!make || name.makeKey === makeKey)));
  }
}

export type ModelsName = Name<Model>;

export function meantBy(names: ModelsName[]): Model[] {
  return [...new Set(names.map(({ means }) => means))];
}
