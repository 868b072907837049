import { randomBytes } from 'node:crypto';
import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';

/** A part's name as a piece of an address. Never only digits, which would read as an id, nor a route's name. */
export function slugOf(name: string): string {
  const slug = addressWords(name);
  return /^(\d*|classes)$/.test(slug) ? `part${slug && `-${slug}`}` : slug;
}

/** The plain slug, then others for when it is taken. */
export function* slugChoices(name: string): Generator<string, never> {
  const slug = slugOf(name);
  yield slug;
  for (;;) yield `${slug}-${randomBytes(3).toString('hex')}`;
}
