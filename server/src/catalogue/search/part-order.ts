import type { PART_SORTS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { type PriceList, tradePriceOf } from '../prices/price-list.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { currentStock } from './current-stock.ts';
import { type Ids, keep, marksOf, sortBy } from './id-lists.ts';
import type { Label } from './labels.ts';
import { textOrder } from './text-order.ts';

export type PartSort = (typeof PART_SORTS)[number];

export interface Order {
  /** Puts parts that are in the order of their ids into ascending order. */
  sort(ids: Ids): Ids;
  /** Changes whenever the order may, other than with the parts' details. */
  stamp: string;
}

/** Changes whenever a price in the index may have, also when a sale starts or ends. */
export function priceStamp(index: CatalogueIndex, terms: CurrentTerms): string {
  return `${index.priceChanges} ${terms.latestSaleChange}`;
}

function byKey(keyOf: (id: number) => number, stamp = ''): Order {
  return { sort: (ids) => sortBy(ids, keyOf), stamp };
}

/** This is how both databases compare text. */
function byBytes(one: Label, other: Label): number {
  return Buffer.compare(Buffer.from(one.text), Buffer.from(other.text));
}

function paidBy({ parts }: CatalogueIndex, list: PriceList | undefined): (id: number) => number {
  const time = Date.now();
  if (!list) return (id) => parts.priceAt(id, time);
  return (id) => {
    const [brand, category_id] = [parts.brand.of(id).text, parts.shelf.of(id).categoryId];
    const trade = tradePriceOf(list, { id, brand, category_id, price: parts.listPrice(id) });
    return Math.min(parts.priceAt(id, time), trade);
  };
}

async function byText(index: CatalogueIndex, field: 'name' | 'sku'): Promise<Order> {
  const order = await textOrder(index, `${field}Order`);
  function sort(ids: Ids): Ids {
    const isWanted = marksOf(ids, index.parts.size);
    return keep(order.ids, (id) => isWanted[id] === 1);
  }
  return { sort, stamp: String(order.serial) };
}

/** An order of parts, with prices as the buyer pays them. */
export async function orderBy(
  db: Database,
  index: CatalogueIndex,
  field: PartSort | 'id' | '_id',
  terms: CurrentTerms,
): Promise<Order> {
  const { parts } = index;
  switch (field) {
    case 'name':
    case 'sku':
      return byText(index, field);
    case 'brand':
    case 'category':
      return { sort: (ids) => sortBy(ids, parts[field].rankBy(byBytes)), stamp: '' };
    case 'minqty':
      return byKey((id) => parts.minqty(id));
    case 'maxqty': {
      const stock = await currentStock(db, terms);
      return byKey((id) => stock.available(id), String(stock.changes));
    }
    case 'price': {
      const { priceList } = terms;
      return byKey(
        paidBy(index, priceList),
        `${priceStamp(index, terms)} ${priceList?.groupId} ${priceList?.stamp}`,
      );
    }
    default:
      return { sort: (ids) => ids, stamp: '' };
  }
}
