import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { numberOf } from '../columns/column-values.ts';
import type { Row } from '../columns/table.ts';
import { type Reading, textAt, wordAt } from './format.ts';

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };

/** WordPress's way from a name to a slug. Only Latin letters lose their accents. */
export function wordPressSlug(name: string): string {
  return name
    .toLowerCase()
    .replace(/<[^>]*>|&#?\w+;/g, '')
    .replace(/\p{Script=Latin}+/gu, fold)
    .replaceAll('×', 'x')
    .replace(/[\s./–—]/g, '-')
    .replace(/[^\p{L}\p{M}\p{N}_-]/gu, '')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '');
}

/** A German WordPress spells umlauts out, and the export does not say its language, so both spellings are kept. */
function slugsOf(name: string): string[] {
  const spelt = name.toLowerCase().replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter);
  return [...new Set([name, spelt].map(wordPressSlug))].filter(Boolean);
}

/** Each product's address, guessed from its name. WordPress adds -2, -3 and so on to the later products of a name. */
export function oldPathsOf({ table, format, extras }: Reading): Map<Row, string[]> {
  const idOf = (row: Row): number => numberOf(textAt(row, extras.id), 'count') ?? 0;
  const products = table.rows.filter((row) => !wordAt(row, extras.type).startsWith('variation'));
  const uses = new Map<string, number>();
  const pathOf = (slug: string): string => {
    const use = (uses.get(slug) ?? 0) + 1;
    uses.set(slug, use);
    return `/product/${slug}${use > 1 ? `-${use}` : ''}`;
  };
  return new Map(
    products
      .sort((a, b) => idOf(a) - idOf(b))
      .map((row) => {
        const given = textAt(row, extras.slug);
        return [row, (given ? [given] : slugsOf(textAt(row, format.columns?.name))).map(pathOf)];
      }),
  );
}
