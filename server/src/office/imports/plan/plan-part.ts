import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { PartLists, StoredPart } from '../../../catalogue/parts/read-parts.ts';
import type { Entry, Values } from '../entries/entry.ts';
import { quoted } from '../values/text.ts';
import { joinYears, Lists, listsFault } from './add-to-lists.ts';
import { describeAdditions, describeValues, differences, storedValue } from './changes.ts';
import { type Group, refuseAll } from './group-entries.ts';
import { keepNewer, type Past } from './keep-newer.ts';

/** All that an import does to one part. The lists are additions. */
export interface Write extends Values, Partial<PartLists> {
  id?: number;
  source?: string;
  /** The values that the preview showed being replaced. */
  replaces?: Values;
  /** When the preview read the shelf. What is sold after that comes off the new stock. */
  countedAt?: string;
}

export interface Outcome {
  action: ImportRow['action'];
  changes: ImportRow['changes'];
  /** Only the first of a part's rows carries the write, so that the part changes in one step. */
  write?: Write;
  /** The part as it will be, which fills in what the row leaves blank. */
  after: Pick<Values, 'name' | 'price' | 'stock'>;
  /** How far the row moves the price, as a fraction of the current one: -0.1 is a fall of 10%. */
  priceMove?: number;
  keptNewer?: boolean;
}

export interface Terms {
  currency: string;
  startingStock: number | undefined;
  /** Unset for a new part, and where the owner wants the file's values whatever has happened since. */
  past?: Past;
}

function refuseUnknown({ entries, sku, name }: Group, values: Values, lead: Entry): boolean {
  const lacking = [values.name ? [] : 'name', values.price === undefined ? 'price' : []].flat();
  if (!lead.reading.onlyLists && lacking.length === 0) return false;
  const unknown = sku
    ? `No part has the SKU ${quoted(sku)}`
    : name
      ? `No part is called ${quoted(name)}`
      : 'No part matches this row';
  const isDescribed = entries.some(({ reading }) => !reading.onlyLists);
  for (const entry of entries.filter(({ isRefused }) => !isRefused)) {
    const blank = (['price', 'name'] as const).find(
      (field) => lacking.includes(field) && entry.reading.chosen.has(field),
    );
    if (!entry.reading.onlyLists)
      entry.refuse(
        blank ?? (sku ? 'sku' : 'name'),
        `${unknown}, and a new part needs a ${lacking.join(' and a ')}.`,
      );
    else
      entry.refuse(
        sku ? 'sku' : 'name',
        isDescribed ? 'The row of this part is refused.' : `${unknown}. Import the parts first.`,
      );
  }
  return true;
}

function settleVisibility(values: Values, part: StoredPart | undefined, lead: Entry): void {
  if ((values.price ?? part?.price) === 0) {
    if (!part?.hidden && !values.hidden) lead.warn('price', 'The price is 0, so the part is hidden.');
    values.hidden = true;
  } else if (part?.hidden && part.price === 0 && values.hidden === undefined) {
    lead.warn('price', 'The part now has a price, but stays hidden until you show it.');
  }
}

function settleBlankStock(values: Values, part: StoredPart | undefined, lead: Entry, terms: Terms): void {
  if (values.stock !== undefined) return;
  const { opening } = lead.item;
  if (!part) values.stock = opening?.stock ?? terms.startingStock;
  if (!opening || opening.stock === part?.onHand) return;
  lead.warn(
    'stock',
    `${opening.why}. ${part ? `The ${part.onHand} on the shelf stay` : `It starts with ${opening.stock}`}.`,
  );
}

/** Records the stored values that the row replaces, so that applying can tell if the part was edited meanwhile. */
function replacedBy({ stock: _stock, ...changed }: Values, part: StoredPart): Values | undefined {
  const keys = Object.keys(changed) as (keyof Values)[];
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, storedValue(part, key)])) : undefined;
}

/** Decides what the group's rows do to their part. Refused rows get no outcome. */
export function planPart(group: Group, part: StoredPart | undefined, terms: Terms): Map<Entry, Outcome> {
  const outcomes = new Map<Entry, Outcome>();
  const entries = group.entries.filter(({ isRefused }) => !isRefused);
  const [lead] = entries;
  if (!lead) return outcomes;
  const values: Values = {};
  for (const entry of entries) {
    if (!entry.reading.onlyLists) Object.assign(values, entry.values);
    else if (entry.values.universal) values.universal = true;
  }
  if (!part && refuseUnknown(group, values, lead)) return outcomes;
  if (lead.reading.format.onlyStock && part) delete values.name;
  const keptNewer = part && terms.past && keepNewer(values, part, lead, terms.past);
  settleVisibility(values, part, lead);
  settleBlankStock(values, part, lead, terms);

  const changed = differences(values, part);
  if (part && changed.stock !== undefined && changed.stock < part.reserved) {
    lead.warn('stock', `Open orders hold ${part.reserved}, which is more than the new stock. They are kept.`);
  }
  const after = {
    name: values.name ?? part?.name,
    price: values.price ?? part?.price,
    stock: values.stock ?? part?.onHand,
  };
  const lists = new Lists(part);
  for (const entry of entries) {
    const changes = describeAdditions(
      lists.addBikes(entry.fitment ?? []),
      lists.addNumbers(entry.numbers ?? []),
    );
    if (entry === lead) changes.unshift(...describeValues(changed, part, terms.currency));
    const action = entry === lead && !part ? 'create' : changes.length > 0 ? 'update' : 'unchanged';
    outcomes.set(entry, { action, changes, after });
  }
  const { numbers, fitment } = lists.added;
  const replaces = part && replacedBy(changed, part);
  const priceMove = part?.price && values.price ? values.price / part.price - 1 : undefined;
  const write: Write = changed;
  if (part) write.id = part.id;
  if (replaces) write.replaces = replaces;
  if (numbers.length > 0) write.numbers = numbers;
  if (fitment.length > 0) write.fitment = lead.reading.format.verbatim ? fitment : joinYears(fitment);
  const fault = listsFault(part, write);
  if (fault) {
    refuseAll(entries, 'sku', fault);
    return new Map();
  }
  const outcome = outcomes.get(lead);
  if (outcome) Object.assign(outcome, { write, priceMove, keptNewer });
  return outcomes;
}
