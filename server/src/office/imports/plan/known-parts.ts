import type { Database } from '../../../platform/database/tables.ts';
import { addToGroup } from '../../../platform/group-by.ts';
import { ownId, shopMark } from '../own-format/part-id.ts';
import { tidyLine } from '../values/text.ts';

export interface KnownPart {
  id: number;
  sku: string;
  name: string;
  isSample: boolean;
  supersededBy: number | null;
  taxClass: string;
  /** The kinds of source, such as shopify, that already know this part by a name of their own. */
  sources?: Set<string>;
}

export interface KnownParts {
  withId(id: number): KnownPart | undefined;
  withSku(sku: string): KnownPart[];
  withSkuInAnyCase(sku: string): KnownPart[];
  withName(name: string): KnownPart[];
  fromSource(source: string): KnownPart | undefined;
  /** The id of the part, deleted or not, if this shop's own export gave it this name. */
  exportedId(source: string): number | undefined;
}

/** Leaves out the values whose key is blank, such as parts without a SKU. */
export function groupByFilled<Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => string | undefined,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key) addToGroup(groups, key, value);
  }
  return groups;
}

export function kindOf(source: string): string {
  return source.includes(':') ? source.slice(0, source.indexOf(':')) : 'export';
}

/** Just enough of every part to find it. Text is tidied as a file's is, so that the two compare. */
export async function knownParts(db: Database): Promise<KnownParts> {
  const rows = await db
    .selectFrom('parts')
    .select(['id', 'sku', 'name', 'sample', 'superseded_by', 'tax_class'])
    .where('deleted_at', 'is', null)
    .execute();
  const parts = new Map<number, KnownPart>(
    rows.map(({ id, sku, name, sample, superseded_by, tax_class }) => [
      id,
      {
        id,
        sku: tidyLine(sku),
        name: tidyLine(name),
        isSample: sample === 1,
        supersededBy: superseded_by,
        taxClass: tax_class,
      },
    ]),
  );
  const sources = new Map<string, KnownPart>();
  for (const { source, part_id } of await db.selectFrom('import_sources').selectAll().execute()) {
    const part = parts.get(part_id);
    if (!part) continue;
    sources.set(source, part);
    part.sources = (part.sources ?? new Set<string>()).add(kindOf(source));
  }
  const mark = await shopMark(db);
  const bySku = groupByFilled(parts.values(), ({ sku }) => sku.toLowerCase());
  const byName = groupByFilled(parts.values(), ({ name }) => name);
  const withSkuInAnyCase = (sku: string): KnownPart[] => bySku.get(sku.toLowerCase()) ?? [];
  return {
    withId: (id) => parts.get(id),
    withSkuInAnyCase,
    withSku: (sku) => withSkuInAnyCase(sku).filter((part) => part.sku === sku),
    withName: (name) => byName.get(name) ?? [],
    fromSource: (source) => parts.get(ownId(mark, source) ?? 0) ?? sources.get(source),
    exportedId: (source) => ownId(mark, source),
  };
}
