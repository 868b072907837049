import type { Choice } from '@motorcycle-parts/shared/catalogue/search/search-schemas';

export const NATURAL = new Intl.Collator('en', { numeric: true });

/** One choice for each key, under its commonest spelling, in alphabetical order. */
export function mergeSpellings(spellings: { key: string; text: string; count: number }[]): Choice[] {
  const byKey = new Map<string, Map<string, number>>();
  for (const { key, text, count } of spellings) {
    if (count === 0) continue;
    const counts = byKey.get(key) ?? new Map<string, number>();
    byKey.set(key, counts.set(text, (counts.get(text) ?? 0) + count));
  }
  const choices = [...byKey.values()].map((counts) => {
    const [commonest] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
    return { value: commonest?.[0] ?? '', count: [...counts.values()].reduce((sum, count) => sum + count) };
  });
  return choices.sort((a, b) => NATURAL.compare(a.value, b.value));
}
