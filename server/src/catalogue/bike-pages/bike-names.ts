import type { MakePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { namesOf } from '../search/bikes/bike-choices.ts';
import type { Model } from '../search/bikes/model-index.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';
import { currentIndex } from '../search/current-index.ts';
import { mergeSpellings, NATURAL } from '../search/spellings.ts';
import { type ListedModel, listedOfAll, listedOfMake } from './listed-models.ts';

/** The makes or models that have a page. One with parts is spelt as in the picker, whatever its diagrams and kits say. */
export function pageNames(models: Model[], listed: ListedModel[], field: 'make' | 'model'): string[] {
  const withParts = namesOf(models, field);
  const known = new Set(withParts.map(nameKey));
  const others = listed
    .map((row) => ({ key: nameKey(row[field]), text: row[field], count: row.count }))
    .filter(({ key }) => !known.has(key));
  return [...withParts, ...mergeSpellings(others).map(({ value }) => value)].sort(NATURAL.compare);
}

export async function readMakePage(db: Database, asked: string): Promise<MakePage | undefined> {
  const [index, listed] = await Promise.all([currentIndex(db), listedOfMake(db, asked)]);
  const models = index.models.find(asked);
  const [make] = pageNames(models, listed, 'make');
  return make ? { make, models: pageNames(models, listed, 'model') } : undefined;
}

/** The make as its page spells it. */
export async function makeName(db: Database, index: CatalogueIndex, asked: string): Promise<string> {
  return namesOf(index.models.find(asked), 'make')[0] ?? (await readMakePage(db, asked))?.make ?? asked;
}

export async function readAllMakes(db: Database): Promise<MakePage[]> {
  const [index, listed] = await Promise.all([currentIndex(db), listedOfAll(db)]);
  const byMake = groupBy(listed, ({ make }) => nameKey(make));
  return pageNames(index.models.all, listed, 'make').map((make) => ({
    make,
    models: pageNames(index.models.find(make), byMake.get(nameKey(make)) ?? [], 'model'),
  }));
}
