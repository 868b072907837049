import type { Entry } from '../entries/entry.ts';
import { lostZeros } from '../values/sku.ts';
import { quoted } from '../values/text.ts';
import { type Group, groupEntries, refuseAll, rowList } from './group-entries.ts';
import { groupByFilled, type KnownPart, type KnownParts, kindOf } from './known-parts.ts';

/** Gives each group its part, in the order of how sure a match is. No part goes to two groups. */
class Matcher {
  readonly #known: KnownParts;
  readonly #claimed = new Set<KnownPart>();
  readonly #settled = new Set<Group>();

  constructor(known: KnownParts) {
    this.#known = known;
  }

  match(groups: Group[]): void {
    const open = (): Group[] => groups.filter((group) => !this.#settled.has(group));
    for (const group of groups) this.#bySku(group);
    for (const group of open()) this.#bySource(group);
    for (const group of open()) this.#bySkuInAnyCase(group);
    // A row without a SKU has nothing but its name, so it chooses first.
    for (const hasSku of [false, true]) {
      const namesakes = groupByFilled(open(), ({ sku, name }) => (Boolean(sku) === hasSku ? name : ''));
      for (const [name, rivals] of namesakes) this.#byName(name, rivals);
    }
  }

  #give(group: Group, part: KnownPart): void {
    group.part = part;
    this.#claimed.add(part);
    this.#settled.add(group);
  }

  #refuse(group: Group, field: 'sku' | 'name', message: string): void {
    refuseAll(group.entries, field, message);
    group.isAmbiguous = true;
    this.#settled.add(group);
  }

  #keepSku(group: Group, part: KnownPart, why: string): void {
    group.entries[0]?.warn('sku', `${quoted(group.sku)} is read as the SKU ${quoted(part.sku)}, ${why}.`);
    for (const { values } of group.entries) delete values.sku;
  }

  #bySku(group: Group): void {
    const parts = this.#known.withSku(group.sku);
    const exported = group.entries[0]?.reading.format.verbatim
      ? this.#known.fromSource(group.source)
      : undefined;
    const [part] = parts;
    if (!part || (exported && lostZeros(exported.sku, group.sku))) return;
    if (exported && !parts.includes(exported)) {
      this.#refuse(group, 'sku', `The SKU ${quoted(group.sku)} already belongs to ${part.name}.`);
    } else if (exported || parts.length === 1) this.#give(group, exported ?? part);
    else this.#refuse(group, 'sku', `${parts.length} parts have the SKU ${quoted(group.sku)}.`);
  }

  #bySource(group: Group): void {
    const part = this.#known.fromSource(group.source);
    if (!part || this.#claimed.has(part)) return;
    // Every WooCommerce or PrestaShop shop counts its ids from 1, so the same id with another SKU and name is no match.
    const isNumbered = /^(woocommerce|prestashop)$/.test(kindOf(group.source));
    if (isNumbered && part.sku && group.sku && part.name !== group.name) return;
    this.#give(group, part);
    if (lostZeros(part.sku, group.sku)) this.#keepSku(group, part, 'whose zeros a spreadsheet dropped');
  }

  #bySkuInAnyCase(group: Group): void {
    const [part, other] = this.#known.withSkuInAnyCase(group.sku).filter((each) => !this.#claimed.has(each));
    if (!part) return;
    if (other) {
      this.#refuse(
        group,
        'sku',
        `${quoted(group.sku)} could be the SKU ${quoted(part.sku)} or ${quoted(other.sku)}.`,
      );
      return;
    }
    this.#give(group, part);
    this.#keepSku(group, part, 'which differs only in letter case');
  }

  #byName(name: string, rivals: Group[]): void {
    const [first] = rivals;
    if (!first) return;
    const isPriced = first.entries.some(({ values }) => values.price !== undefined);
    const parts = this.#known.withName(name).filter(
      (part) =>
        !this.#claimed.has(part) &&
        !(first.sku && part.sku) &&
        !(first.source && part.sources?.has(kindOf(first.source))) &&
        // The owner's own part must not take over a sample, and later be removed with the samples.
        !(part.isSample && isPriced),
    );
    const [part] = parts;
    if (!part) return;
    if (parts.length === 1 && rivals.length === 1) {
      this.#give(first, part);
      return;
    }
    const message =
      parts.length > 1
        ? `${parts.length} parts are called ${quoted(name)}. A SKU would say which one is meant.`
        : `Rows ${rowList(rivals.flatMap(({ entries }) => entries))} could each be the part ${quoted(name)}. Give that part its SKU first.`;
    for (const group of rivals) this.#refuse(group, 'name', message);
  }
}

/** Rows of bikes or numbers join the part that another sheet describes, or else a part of the shop's. */
function joinLists(groups: Group[], lists: Group[], known: KnownParts): Group[] {
  const [bySku, bySource, byName] = (['sku', 'source', 'name'] as const).map((key) =>
    groupByFilled(groups, (group) => group[key]),
  );
  const byPart = new Map(groups.map((group) => [group.part, group]));
  const alone: Group[] = [];
  for (const list of lists) {
    const described =
      bySource?.get(list.source) ?? (list.sku ? bySku?.get(list.sku) : byName?.get(list.name));
    if (described?.length !== 1) new Matcher(known).match([list]);
    const home = described?.length === 1 ? described[0] : list.part && byPart.get(list.part);
    if (home) home.entries = home.entries.concat(list.entries);
    else {
      alone.push(list);
      byPart.set(list.part, list);
    }
  }
  return groups.concat(alone);
}

export function matchParts(entries: Entry[], known: KnownParts): Group[] {
  const groups = groupEntries(entries.filter(({ reading }) => !reading.onlyLists));
  new Matcher(known).match(groups);
  const lists = groupEntries(entries.filter(({ reading }) => reading.onlyLists));
  return lists.length > 0 ? joinLists(groups, lists, known) : groups;
}
