import { fold } from '../../platform/text/fold.ts';

/** A class that is left out is the standard one. */
export function sameTaxClass(a: { taxClass?: string }, b: { taxClass?: string }): boolean {
  return fold(a.taxClass ?? '') === fold(b.taxClass ?? '');
}
