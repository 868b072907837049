import type { PartClasses } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { Label } from './catalogue-index.ts';
import { currentIndex } from './current-index.ts';
import { mergeSpellings } from './spellings.ts';

function countOf(classes: Label[]): PartClasses['tax'] {
  const spellings = classes.flatMap(({ key, text }) => (text ? { key, text, count: 1 } : []));
  return mergeSpellings(spellings).map(({ value, count }) => ({ name: value, count }));
}

/** The classes that parts have, hidden ones too, besides the standard ones. It is kept until a part changes. */
export async function partClasses(db: Database): Promise<PartClasses> {
  const index = await currentIndex(db);
  return index.remember('classes', () => {
    const parts = [...index.byId.values()];
    return {
      tax: countOf(parts.map(({ taxClass }) => taxClass)),
      shipping: countOf(parts.map(({ shippingClass }) => shippingClass)),
    };
  });
}
