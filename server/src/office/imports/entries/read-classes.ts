import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { noteColumn } from '../columns/table.ts';
import type { Reading } from '../formats/format.ts';
import type { ShopTerms } from '../shop-terms.ts';
import { cellLine, quoted } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { checkLine, plainLine } from './read-texts.ts';

/** What other shops and people call the class that has no name here. */
const STANDARD = /^(standard([ -]rated?)?|default|taxable( goods)?|no shipping class|-+)$/i;
const CLASSES_NAMED = 5;

/** A blank class says nothing, except in the shop's own export, where it is the standard one. */
export function readClasses(entry: Entry): void {
  const { format, chosen } = entry.reading;
  for (const field of ['taxClass', 'shippingClass'] as const) {
    if (!chosen.has(field)) continue;
    const text = plainLine(entry, cellLine(entry.cell(field)));
    if (!checkLine(entry, field, text)) continue;
    if (format.verbatim) entry.values[field] = text;
    else if (text) entry.values[field] = STANDARD.test(text) ? '' : text;
  }
}

export function noteUnratedClasses(
  { table, chosen, format }: Reading,
  entries: Entry[],
  terms: ShopTerms,
): void {
  if (format.verbatim || !chosen.has('taxClass')) return;
  const rated = new Map(terms.classRates);
  const names = new Set(entries.flatMap(({ values }) => values.taxClass || []));
  const unrated = [...names].filter((name) => !rated.has(fold(name)));
  if (unrated.length === 0) return;
  const more = unrated.length > CLASSES_NAMED ? ` and ${unrated.length - CLASSES_NAMED} more` : '';
  noteColumn(
    table,
    chosen.get('taxClass')?.[0],
    `The shop has no tax rate for ${unrated.slice(0, CLASSES_NAMED).map(quoted).join(', ')}${more}. Such parts have the standard rate until you add one under Settings.`,
  );
}
