import { describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { describeDates } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { fieldOf, SALE_KEYS, type Values } from '../entries/entry.ts';
import type { PartInCells } from '../own-format/cells.ts';
import { joinBreaks } from '../values/breaks.ts';
import { shortened, tidyLine, tidyParagraphs } from '../values/text.ts';
import { isSameSale, type PriceSetting, phaseOf } from './plan-prices.ts';

type Key = keyof Values;
type Change = ImportRow['changes'][number];

const SHOWN_CHARACTERS = 120;
/** The preview's row for a new part already shows these fields, so they are not listed again as changes. */
const HEADLINE: Key[] = ['name', 'sku', 'price', 'stock'];

export const PICTURE_KEYS = ['img', 'images', 'alts'] as const satisfies Key[];
/** Several of these make one change, which has words of its own. */
const TOLD_APART: Key[] = [...PICTURE_KEYS, ...SALE_KEYS];

function isInCells(part: PartInCells, key: Key): key is keyof PartInCells['cells'] {
  return key in part.cells;
}

export function storedValue(part: PartInCells, key: Key): Values[Key] {
  const value = isInCells(part, key) ? part.cells[key] : part[key === 'stock' ? 'onHand' : key];
  if (typeof value !== 'string') return value;
  return key === 'description' ? tidyParagraphs(value) : tidyLine(value);
}

/** Gives the values that differ from the stored part's. For a new part, that is all of them. */
export function differences(values: Values, part: PartInCells | undefined): Values {
  if (!part) return values;
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => value !== storedValue(part, key as Key)),
  );
}

/** Shortens both texts for the preview. Long ones are shown from just before their first difference. */
function excerpts(from: string, to: string): Pick<Change, 'from' | 'to'> {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > SHOWN_CHARACTERS / 2 && to.length > SHOWN_CHARACTERS ? same - 20 : 0;
  const cut = (text: string): string =>
    shortened(start ? `…${text.slice(start).replace(/^\p{Cs}/u, '')}` : text, SHOWN_CHARACTERS);
  return { from: cut(from), to: cut(to) };
}

export function describeValues(changed: Values, part: PartInCells | undefined, currency: string): Change[] {
  const show = (key: Key, value: Values[Key], isOld = false): string => {
    if (key === 'breaks')
      return joinBreaks(JSON.parse(String(value)), (price) => formatMinor(price, currency)) || 'none';
    if (key === 'taxClass' || key === 'shippingClass') return String(value || 'standard');
    if (/^(leadDays|bin|reorder)/.test(key) && (value === null || value === '')) return isOld ? '' : 'none';
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value !== 'number') return value ?? '';
    if (key === 'weight') return `${value} g`;
    return key === 'price' || key === 'cost' ? formatMinor(value, currency) : String(value);
  };
  return (Object.keys(changed) as Key[])
    .filter((key) => !TOLD_APART.includes(key))
    .filter((key) => part ?? (changed[key] && changed[key] !== '[]' && !HEADLINE.includes(key)))
    .map((key) => {
      const { from, to } = excerpts(
        part ? show(key, storedValue(part, key), true) : '',
        show(key, changed[key]),
      );
      return { field: FIELD_LABELS[fieldOf(key)], from, to };
    });
}

function saleText(sale: Sale, setting: PriceSetting): string {
  const over = phaseOf(sale, setting) === 'over' ? ' (over)' : '';
  return formatMinor(sale.price, setting.currency) + describeDates(sale) + over;
}

export function describeSale(sale: Sale | null, stored: Sale | null, setting: PriceSetting): Change[] {
  if (isSameSale(sale, stored)) return [];
  return [
    {
      field: 'Sale',
      from: stored ? saleText(stored, setting) : '',
      to: sale ? saleText(sale, setting) : 'none',
    },
  ];
}

/** Addresses are long and alike, so a list of pictures is told by its length and by what is new in it. */
export function describePictures(pictures: PartImage[], stored: PartImage[] | undefined): Change[] {
  if (!stored) return [{ field: 'Pictures', from: '', to: String(pictures.length) }];
  const addresses = (list: PartImage[]): string => list.map(({ url }) => url).join(' ');
  const before = new Map(stored.map(({ url, alt }) => [url, alt]));
  const changes = pictures
    .filter(({ url, alt }) => before.has(url) && before.get(url) !== alt)
    .map(({ url, alt }) => ({ field: 'Alt text', ...excerpts(before.get(url) ?? '', alt) }));
  if (addresses(pictures) === addresses(stored)) return changes;
  if (pictures.length === 1 && stored.length <= 1)
    return [{ field: FIELD_LABELS.img, ...excerpts(addresses(stored), addresses(pictures)) }];
  const added = pictures.filter(({ url }) => !before.has(url)).length;
  const removed = stored.length + added - pictures.length;
  const how = [added && `${added} new`, removed && `${removed} removed`].filter(Boolean).join(', ');
  const to = stored.length > 0 ? `${pictures.length} (${how || 'in a new order'})` : String(pictures.length);
  return [{ field: 'Pictures', from: String(stored.length || ''), to }, ...changes];
}

export function describeAdditions(bikes: Fitment[], numbers: string[]): Change[] {
  const changes = bikes.map((bike) => ({
    field: 'Fits',
    from: '',
    to: `${bike.make} ${bike.model}, ${describeYears(bike)}${bike.note && ` (${bike.note})`}`,
  }));
  return numbers.length > 0
    ? [...changes, { field: FIELD_LABELS.numbers, from: '', to: numbers.join(', ') }]
    : changes;
}
