import { type ModelName, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { addToGroup } from '../../../platform/group-by.ts';
import { piecesIn } from '../pieced-text.ts';
import { wordsOf } from '../words.ts';

/** One way to name a model in a search: as it is shown, by a spelling that was merged into it, or by another name. */
export interface Name<Model> {
  makeKey: string;
  modelKey: string;
  words: string[];
  /** True for a name such as Fireblade, which the owner has given the model besides its own. */
  isOther: boolean;
  means: Model;
}

const LONGEST_STRETCH = 4;

/** Each run of neighbouring pieces: `GL1800 Gold Wing` gives `gl`, `1800`, `gl1800`, `goldwing` and more. */
function stretchesOf(model: string): string[] {
  const pieces = piecesIn(model.replaceAll('+', 'plus'));
  return pieces.flatMap((_, start) =>
    pieces.slice(start, start + LONGEST_STRETCH).map((_, last, run) => run.slice(0, last + 1).join('')),
  );
}

/** Finds models by the words of a search. */
export class NameIndex<Model> {
  readonly all: Name<Model>[] = [];
  readonly others: Name<Model>[] = [];
  readonly byMake = new Map<string, Name<Model>[]>();
  readonly byModel = new Map<string, Name<Model>[]>();
  readonly byMakeWord = new Map<string, Name<Model>[]>();
  readonly byStretch = new Map<string, Set<Name<Model>>>();

  add({ make, model }: ModelName, means: Model, isOther = false): void {
    const name = { makeKey: nameKey(make), modelKey: nameKey(model), words: wordsOf(model), isOther, means };
    this.all.push(name);
    if (isOther) this.others.push(name);
    addToGroup(this.byMake, name.makeKey, name);
    addToGroup(this.byModel, name.modelKey, name);
    for (const word of new Set(wordsOf(make))) addToGroup(this.byMakeWord, word, name);
    for (const key of stretchesOf(model))
      this.byStretch.set(key, (this.byStretch.get(key) ?? new Set<Name<Model>>()).add(name));
  }
}
