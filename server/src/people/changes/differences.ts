import { isDeepStrictEqual } from 'node:util';

const SHOWN_WHOLE = 120;
/** How much of a longer text is shown on each side of what differs. */
const CONTEXT = 30;
/** An entry of a list is known by the first of these that it has. */
const NAMING_FIELDS = ['name', 'label', 'title', 'country'];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isEmpty(value: unknown): boolean {
  return (value ?? '') === '' || (Array.isArray(value) && value.length === 0);
}

/** The fields of an object, or the entries of a list of objects, by their names. Other values have none. */
function membersOf(value: unknown): Map<string, unknown> {
  const members = new Map<string, unknown>();
  if (isRecord(value)) {
    for (const [field, each] of Object.entries(value))
      members.set(
        field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        each,
      );
  } else if (Array.isArray(value)) {
    for (const [index, entry] of value.filter(isRecord).entries()) {
      const field = NAMING_FIELDS.find((each) => entry[each]) ?? '';
      const { id: _, [field]: name = `no. ${index + 1}`, ...rest } = entry;
      members.set(members.has(String(name)) ? `${name} (no. ${index + 1})` : String(name), rest);
    }
  }
  return members;
}

function textOf(value: unknown): string {
  if (isEmpty(value)) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return [value].flat().join(', ').replace(/\s+/g, ' ');
}

function sharedStart(letters: string[], others: string[]): number {
  const differsAt = letters.findIndex((letter, index) => letter !== others[index]);
  return differsAt < 0 ? letters.length : differsAt;
}

/** Of a long text, such as the payment instructions, all from its first difference to its last. */
function excerpt(text: string, other: string): string {
  const [letters, others] = [[...text], [...other]];
  if (letters.length <= SHOWN_WHOLE) return text;
  const first = sharedStart(letters, others);
  const sharedEnd = sharedStart(letters.slice(first).reverse(), others.slice(first).reverse());
  const [start, end] = [Math.max(first - CONTEXT, 0), letters.length - sharedEnd + CONTEXT];
  return `${start > 0 ? '…' : ''}${letters.slice(start, end).join('')}${end < letters.length ? '…' : ''}`;
}

function linesOf(path: string[], before: unknown, after: unknown): string[] {
  if (isDeepStrictEqual(before, after) || (isEmpty(before) && isEmpty(after))) return [];
  const place = path.join(' › ').replace(/^./, (letter) => letter.toUpperCase());
  if (isRecord(before) && isEmpty(after)) return [`${place}: removed`];

  const [old, fresh] = [membersOf(before), membersOf(after)];
  if (old.size + fresh.size > 0) {
    const names = [...new Set([...fresh.keys(), ...old.keys()])];
    const lines = names.flatMap((name) => linesOf([...path, name], old.get(name), fresh.get(name)));
    const isReordered = Array.isArray(after) && !isDeepStrictEqual([...old.keys()], [...fresh.keys()]);
    return lines.length === 0 && isReordered ? [`${place}: ${textOf([...fresh.keys()])}`] : lines;
  }

  const [was, is] = [textOf(before), textOf(after)];
  return [`${place}: ${before === undefined ? '' : `${excerpt(was, is)} → `}${excerpt(is, was)}`];
}

/** A line for each field that differs, such as "Delivery methods › Courier › price: 5 → 6". */
export function describeDifferences(before: object, after: object): string {
  return linesOf([], before, after).join('\n');
}
