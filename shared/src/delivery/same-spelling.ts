const collator = new Intl.Collator('en', { sensitivity: 'base' });

/** Whether two names differ in nothing but case and accents. */
export function sameSpelling(one: string, other: string): boolean {
  return collator.compare(one.trim(), other.trim()) === 0;
}
