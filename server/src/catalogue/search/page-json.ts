import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';

// Writing every part as JSON for every request makes a page up to a third slower. Requests share their Part objects, which
// never change, so what is made from one can be remembered for as long as the object is in use.

const texts = new WeakMap<Part, string>();
const latestCopies = new WeakMap<Part, Part>();

function isSameFit(one: Fit | undefined, other: Fit | undefined): boolean {
  if (!one || !other) return one === other;
  return (
    one.state === other.state &&
    one.needsYear === other.needsYear &&
    one.notes.join('\n') === other.notes.join('\n')
  );
}

/** The part with what a search has found out about it. The same findings give the same object again. */
export function withFindings(part: Part, fit: Fit | undefined, replaces: string | undefined): Part {
  if (!fit && !replaces) return part;
  const latest = latestCopies.get(part);
  if (latest && latest.replaces === replaces && isSameFit(latest.fit, fit)) return latest;
  const copy = { ...part, fit, replaces };
  latestCopies.set(part, copy);
  return copy;
}

function textOf(part: Part): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** The same as `JSON.stringify(parts)`. */
export function pageJson(parts: Part[]): string {
  return `[${parts.map(textOf).join(',')}]`;
}
