import type { PartClasses } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { completeIndex } from './current-index.ts';
import { choicesOf } from './facets.ts';

/** The classes that parts have, hidden ones too, besides the standard ones. It is kept until a part changes. */
export async function partClasses(db: Database): Promise<PartClasses> {
  const index = await completeIndex(db);
  return index.remember('classes', () => {
    const ids = index.all(index.parts.exists);
    const countOf = (field: 'taxClass' | 'shippingClass'): PartClasses['tax'] =>
      choicesOf(index.parts[field].count(ids)).map(({ value, count }) => ({ name: value, count }));
    return { tax: countOf('taxClass'), shipping: countOf('shippingClass') };
  });
}
