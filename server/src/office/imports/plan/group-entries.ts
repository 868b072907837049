import { type Entry, partKeyOf, rowCount, type Values } from '../entries/entry.ts';
import { PART_ID_HEADER } from '../own-format/part-id.ts';
import { quoted } from '../values/text.ts';
import { groupByFilled, type KnownPart } from './known-parts.ts';

/** The rows that speak of one part. */
export interface Group {
  entries: Entry[];
  sku: string;
  source: string;
  name: string;
  /** Unset for a new part. */
  part?: KnownPart;
  /** True if the rows are refused because they could mean several parts. */
  isAmbiguous?: boolean;
  /** The part that supersedes this one: the shop's, by its id, or one that the file adds. */
  replacement?: number | Group;
}

export function rowList(entries: Entry[]): string {
  const shown = entries
    .slice(0, 5)
    .flatMap(({ item, repeats = [] }) => [item, ...repeats.slice(0, 5).map(({ row }) => row)])
    .slice(0, 5)
    .map(({ number }) => number);
  const more = rowCount(entries) - shown.length;
  return more > 0 ? `${shown.join(', ')} and ${more} more` : shown.join(', ');
}

export function refuseAll(entries: Entry[], field: 'sku' | 'name', message: string): void {
  for (const entry of entries) entry.refuse(field, message);
}

/** A shop's export can give one SKU to different items. They are kept apart, and none of them gets it. */
function dropSharedSkus(entries: Entry[]): void {
  for (const [sku, sharers] of groupByFilled(entries, ({ values }) => values.sku)) {
    if (sharers.length === 1) continue;
    const sources = new Set(sharers.map(({ item }) => item.source || ''));
    if (sources.size === 1) continue;
    const shared = `Rows ${rowList(sharers)} share the SKU ${quoted(sku)}`;
    if (sources.has('')) refuseAll(sharers, 'sku', `${shared}. Give each its own.`);
    for (const entry of sharers) {
      delete entry.values.sku;
      if (!sources.has('')) entry.warn('sku', `${shared}. They are different items, so the SKU is not used.`);
    }
  }
}

function agree(entries: Entry[]): boolean {
  const latest: Values = {};
  for (const { values } of entries) Object.assign(latest, values);
  return entries.every(({ values }) =>
    (Object.keys(values) as (keyof Values)[]).every((field) => latest[field] === values[field]),
  );
}

function settleRepeats({ entries, sku, source, name }: Group): void {
  const [first, ...repeats] = entries;
  if (!first || repeats.length === 0) return;
  const isById = source && (first.reading.format.verbatim || !sku);
  const identity = first.reading.format.verbatim
    ? `the ${PART_ID_HEADER} ${quoted(source)}`
    : source.startsWith('shopify:')
      ? 'a handle and options'
      : 'an ID';
  const what = isById
    ? identity
    : sku
      ? `the SKU ${quoted(sku)}`
      : `the name ${quoted(name)} and have no usable SKU`;
  const shared = `Rows ${rowList(entries)} share ${what}`;
  const field = sku ? 'sku' : 'name';
  const size = ({ values }: Entry): number => Object.keys(values).length;
  if (agree(entries) && entries.every((entry) => entry.fitment ?? entry.numbers ?? entry.isRefused)) {
    // A template would keep all the pieces of this text, for each of tens of thousands of parts.
    first.warn(field, [shared, 'They are read as one part with several bikes or numbers.'].join('. '));
  } else if (agree(entries) && repeats.every((entry) => size(entry) === size(first)) && !first.isRefused) {
    refuseAll(repeats, field, `${shared}. This row repeats row ${first.item.number}, which is used.`);
  } else {
    refuseAll(entries, field, `${shared}, but their values differ. Keep one, or give each its own SKU.`);
  }
}

export function groupEntries(entries: Entry[]): Group[] {
  const isNamed = (entry: Entry): boolean =>
    Boolean(entry.values.sku || entry.values.name || entry.item.source);
  for (const entry of entries) {
    if (!isNamed(entry) && !entry.isRefused)
      entry.refuse(
        entry.reading.chosen.has('sku') ? 'sku' : 'name',
        'The row has no usable SKU and no name.',
      );
  }
  const describesParts = entries[0]?.reading.onlyLists === false;
  if (describesParts) dropSharedSkus(entries);
  return [...groupByFilled(entries.filter(isNamed), partKeyOf).values()].map((members) => {
    const { values, item } = members[0] as Entry;
    const group = {
      entries: members.slice(),
      sku: values.sku ?? '',
      source: item.source ?? '',
      name: values.name ?? '',
    };
    if (describesParts) settleRepeats(group);
    return group;
  });
}
