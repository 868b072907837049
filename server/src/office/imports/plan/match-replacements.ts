import type { Entry } from '../entries/entry.ts';
import { lostZeros } from '../values/sku.ts';
import { quoted } from '../values/text.ts';
import type { Group } from './group-entries.ts';
import { groupByFilled, type KnownParts } from './known-parts.ts';

/** A part of the shop's by its id, or a new one by its rows. */
type Part = number | Group;

/** Loops are looked for this far along a chain. Applying refuses a longer one. */
const LONGEST_CHAIN = 200;

function partOf(group: Group): Part {
  return group.part?.id ?? group;
}

function willExist({ part, entries }: Group): boolean {
  const isWhole = ({ isRefused, values }: Entry): boolean =>
    !isRefused && Boolean(values.name) && values.price !== undefined;
  return Boolean(part) || entries.some(isWhole);
}

/** Finds parts by SKU or Shop ID. The shop's go first, so that an exported cell keeps its meaning if a SKU is edited. */
function finder(groups: Group[], known: KnownParts): (name: string) => Part[] {
  const [bySku, bySource] = (['sku', 'source'] as const).map((key) =>
    groupByFilled(groups.filter(willExist), (group) => group[key]),
  );
  return (name) =>
    [
      known.withSku(name).map(({ id }) => id),
      [known.fromSource(name)?.id ?? []].flat(),
      (bySku?.get(name) ?? bySource?.get(name) ?? []).map(partOf),
      known.withSkuInAnyCase(name).map(({ id }) => id),
    ].find(({ length }) => length > 0) ?? [];
}

/** Gives each group the part that its row names as the replacement. One that cannot be used gets a warning. */
export function matchReplacements(groups: Group[], known: KnownParts): void {
  const naming = groups.filter(({ entries }) => entries.some(({ values }) => values.supersededBy));
  if (naming.length === 0) return;
  const find = finder(groups, known);
  const planned = new Map<Part, Part>();
  const nextOf = (part: Part): Part | null | undefined =>
    planned.get(part) ?? (typeof part === 'number' ? known.withId(part)?.supersededBy : null);

  function faultOf(group: Group, [found, other]: Part[]): string | undefined {
    if (!found) return 'is no part of the shop or of this file';
    if (other) return 'could be several parts';
    if (typeof found !== 'number' && !group.part && !group.sku && !group.source)
      return 'is new, and can only replace a new part that has a SKU';
    let part: Part | null | undefined = found;
    for (let step = 0; part && step < LONGEST_CHAIN; step++, part = nextOf(part))
      if (part === partOf(group)) return 'would make this part its own replacement';
    return undefined;
  }

  for (const group of naming) {
    const lead = group.entries.find(({ values, isRefused }) => values.supersededBy && !isRefused);
    const name = lead?.values.supersededBy;
    if (!name) continue;
    const current = known.withId(group.part?.supersededBy ?? 0);
    const found = find(name);
    const isCurrent = current && (found.includes(current.id) || lostZeros(current.sku, name));
    const fault = isCurrent ? undefined : faultOf(group, found);
    if (fault) lead.warn('supersededBy', `${quoted(name)} ${fault}, so it is not set as the replacement.`);
    if (isCurrent || fault || !found[0]) for (const { values } of group.entries) delete values.supersededBy;
    else {
      group.replacement = found[0];
      planned.set(partOf(group), found[0]);
    }
  }
}
