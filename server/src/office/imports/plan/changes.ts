import { describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { formatMoney, toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { StoredPart } from '../../../catalogue/parts/read-parts.ts';
import type { Values } from '../entries/entry.ts';
import { shortened, tidyLine, tidyParagraphs } from '../values/text.ts';

type Key = keyof Values;
type Change = ImportRow['changes'][number];

const SHOWN_CHARACTERS = 120;
/** The preview's row for a new part already shows these fields, so they are not listed again as changes. */
const HEADLINE: Key[] = ['name', 'sku', 'price', 'stock'];

export function storedValue(part: StoredPart, key: Key): Values[Key] {
  const value = key === 'stock' ? part.onHand : part[key];
  if (typeof value !== 'string') return value;
  return key === 'description' ? tidyParagraphs(value) : tidyLine(value);
}

/** Gives the values that differ from the stored part's. For a new part, that is all of them. */
export function differences(values: Values, part: StoredPart | undefined): Values {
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

export function describeValues(changed: Values, part: StoredPart | undefined, currency: string): Change[] {
  const show = (key: Key, value: Values[Key]): string => {
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    return key === 'price' ? formatMoney(toMajor(Number(value), currency), currency) : String(value);
  };
  return (Object.keys(changed) as Key[])
    .filter((key) => part ?? (changed[key] && !HEADLINE.includes(key)))
    .map((key) => ({
      field: FIELD_LABELS[key === 'optionLabel' ? 'option' : key],
      ...excerpts(part ? show(key, storedValue(part, key)) : '', show(key, changed[key])),
    }));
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
