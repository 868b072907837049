import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { describeDates } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { changedFields } from '../../platform/api/data-provider.ts';
import { rowsText } from '../../platform/forms/rows-text.ts';
import { sentence } from '../../platform/forms/validation.ts';
import { describeRow, rowKey } from '../fitment/fitment-rows.ts';
import { imagesIn, imagesText } from '../images/image-list.ts';
import { breaksIn, type SaleValues } from '../prices/price-values.ts';
import { suppliesIn } from '../supplies/supply-values.ts';
import { numbersIn, type PartValues } from './part-values.ts';

type Name = keyof PartValues;

/** A field as the admin first saw it, as she typed it, and as someone else has stored it since. */
type Edits<Value> = Record<'seen' | 'typed' | 'stored', Value>;

export interface Clash {
  name: Name;
  /** What the form should hold now. */
  value: PartValues[Name];
  news: string;
}

/** The fields that the form does not call by their names. */
const LABELS: Partial<Record<Name, string>> = {
  images: 'Pictures',
  categoryPath: 'Category',
  minqty: 'Minimum quantity',
  sku: 'SKU',
  hidden: 'Hide from the shop',
  numbers: 'Part numbers',
  supersededBy: 'Superseded by',
  optionLabel: 'Option',
  breaks: 'Quantity prices',
  taxClass: 'Tax class',
  shippingClass: 'Shipping class',
  backorder: 'Sell beyond the stock',
  leadDays: 'Lead time',
  reorderAt: 'Reorder at',
  reorderTo: 'Reorder to',
  supplies: 'Suppliers',
};
const BOTH_CHANGES = 'they changed them too. The form has their changes and yours';
const NAMED_ROWS = 3;
const QUOTED_CHARACTERS = 120;

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function quote(text: string): string {
  return text.length > QUOTED_CHARACTERS ? `“${text.slice(0, QUOTED_CHARACTERS)}…”` : `“${text}”`;
}

function tell(verb: string, rows: string[]): string[] {
  const more = rows.length > NAMED_ROWS ? ` and ${rows.length - NAMED_ROWS} more` : '';
  return rows.length > 0 ? [`${verb} ${rows.slice(0, NAMED_ROWS).map(quote).join(', ')}${more}`] : [];
}

/** The typed list, with the rows that the other admin added and without those that she removed. */
function mergeRows<Row>(
  { seen, typed, stored }: Edits<Row[]>,
  key: (row: Row) => string,
  describe: (row: Row) => string,
): { rows: Row[]; news: string } {
  const without = (rows: Row[], others: Row[]): Row[] => {
    const keys = new Set(others.map(key));
    return rows.filter((row) => !keys.has(key(row)));
  };
  const [added, removed] = [without(stored, seen), without(seen, stored)];
  const deeds = [...tell('added', added.map(describe)), ...tell('removed', removed.map(describe))];
  return {
    rows: [...without(typed, removed), ...without(added, typed)],
    news:
      deeds.length > 0
        ? `they ${deeds.join(' and ')}. The list now has their changes and yours.`
        : 'they changed only its order or spelling. The form still has yours.',
  };
}

/** Both admins' additions and removals. In a row that both have, each value is the other's unless this one changed it. */
function mergeEditedRows<Row extends object>(edits: Edits<Row[]>, key: (row: Row) => string): Row[] {
  const twin = (rows: Row[], row: Row): Row | undefined => rows.find((each) => key(each) === key(row));
  return mergeRows(edits, key, key).rows.map((row) => {
    const [seen, stored] = [twin(edits.seen, row), twin(edits.stored, row)];
    return seen && stored ? { ...stored, ...changedFields(row, seen) } : row;
  });
}

function describeSale({ price, ...dates }: SaleValues): string {
  return price && price + describeDates(dates);
}

function merge(name: Name, edits: Edits<PartValues>): Omit<Clash, 'name'> {
  const read = <Value>(from: (values: PartValues) => Value): Edits<Value> => ({
    seen: from(edits.seen),
    typed: from(edits.typed),
    stored: from(edits.stored),
  });
  if (name === 'fitment') {
    const { rows, news } = mergeRows<Fitment>(
      read(({ fitment }) => JSON.parse(fitment)),
      rowKey,
      describeRow,
    );
    return { value: JSON.stringify(rows), news };
  }
  if (name === 'images') {
    const rows = mergeEditedRows(
      read(({ images }) => imagesIn(images)),
      ({ url }) => url,
    );
    return { value: imagesText(rows), news: `${BOTH_CHANGES}, in your order.` };
  }
  if (name === 'breaks') {
    const rows = mergeEditedRows(
      read(({ breaks }) => breaksIn(breaks)),
      ({ quantity }) => quantity,
    );
    return { value: rowsText(rows), news: `${BOTH_CHANGES}.` };
  }
  if (name === 'supplies') {
    const rows = mergeEditedRows(
      read(({ supplies }) => suppliesIn(supplies)),
      ({ supplierId }) => supplierId,
    );
    return { value: rowsText(rows), news: `${BOTH_CHANGES}.` };
  }
  if (name === 'numbers') {
    const { rows, news } = mergeRows(
      read(({ numbers }) => numbersIn(numbers)),
      keyOf,
      String,
    );
    return { value: rows.join('\n'), news };
  }
  const theirs = name === 'sale' ? describeSale(edits.stored.sale) : edits.stored[name];
  // An id would tell her nothing.
  const readable = typeof theirs === 'string' && name !== 'supersededBy';
  const deed = readable ? `changed it to ${quote(theirs)}` : 'changed it';
  return {
    value: edits.typed[name],
    news: `they ${theirs === '' ? 'emptied it' : deed}. The form still has yours.`,
  };
}

/** Of the fields that are about to be saved, those that someone else has changed too, and in another way. */
export function clashesOf(names: Name[], edits: Edits<PartValues>): Clash[] {
  const { seen, typed, stored } = edits;
  return names
    .filter((name) => !isSame(stored[name], seen[name]) && !isSame(stored[name], typed[name]))
    .map((name) => {
      const { value, news } = merge(name, edits);
      return { name, value, news: `${LABELS[name] ?? sentence(name)}: ${news}` };
    });
}
