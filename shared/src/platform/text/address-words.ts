import { fold } from './fold.ts';

/** A name as a piece of an address: "Oils & Care" gives `oils-care`. It is empty if the name has no letter or digit. */
export function addressWords(name: string): string {
  const words = fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, 80).join('').replace(/-$/, '');
}
