import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { breaksLevels } from '@motorcycle-parts/shared/catalogue/parts/reorder-levels';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { PresentPath } from '../../../catalogue/categories/former-names.ts';
import type { StoredPart } from '../../../catalogue/parts/read-parts.ts';
import { bikeOf, type Entry, type Values } from '../entries/entry.ts';
import type { PartInCells } from '../own-format/cells.ts';
import type { SupplierNames } from '../own-format/supplier-names.ts';
import { lostZeros } from '../values/sku.ts';
import { quoted } from '../values/text.ts';
import { bikesToWrite, Lists, listsFault } from './add-to-lists.ts';
import { describePictures, describeSale, describeValues, differences } from './changes.ts';
import { type Group, refuseAll } from './group-entries.ts';
import { keepNewer, type Past } from './keep-newer.ts';
import { followRenames } from './plan-categories.ts';
import { Pictures } from './plan-pictures.ts';
import { type PriceSetting, paidToday, settlePrices } from './plan-prices.ts';
import { settleSupplies } from './plan-supplies.ts';
import { type PriceMove, priceMoveOf } from './price-moves.ts';
import { type Write, writeOf } from './write.ts';

export interface Outcome {
  action: ImportRow['action'];
  /** All but the bikes and numbers that the row adds, which are put into words only when the row is shown. */
  changes?: ImportRow['changes'];
  bikes?: Fitment[];
  numbers?: string[];
  /** Only the first of a part's rows carries the write, so that the part changes in one step. It lacks the bikes. */
  write?: Write;
  /** The part as it will be, which fills in what the row leaves blank. */
  after: Pick<Values, 'name' | 'price' | 'stock'> & { paid?: number };
  priceMove?: PriceMove;
  keptNewer?: boolean;
  /** Set on the row that carries the write. */
  lead?: { group: Group; isHidden: boolean; pictures: string[]; isSuperseded: boolean; addsBikes: boolean };
}

export interface Terms {
  pricing: PriceSetting;
  startingStock: number | undefined;
  /** Unset for a new part, and where the owner wants the file's values whatever has happened since. */
  past?: Past;
  /** The shop's copies of the file's links. */
  copies: Map<string, string>;
  /** Unset where the owner wants the file's values. */
  presentPath?: PresentPath;
  suppliers: SupplierNames;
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

/** Takes out the values that are the part's own, only written in another way. */
function dropRespellings(values: Values, part: StoredPart): void {
  if (lostZeros(part.barcode, values.barcode ?? '')) delete values.barcode;
  if (values.category === joinPath(part.categoryPath)) delete values.category;
  for (const key of ['taxClass', 'shippingClass'] as const)
    if (values[key] && fold(values[key]) === fold(part[key])) delete values[key];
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

function settleLevels(values: Values, part: StoredPart | undefined, lead: Entry): void {
  if (!breaksLevels(values, part)) return;
  lead.warn('reorderTo', 'The part would be filled up to less than its reorder level, so neither is used.');
  delete values.reorderAt;
  delete values.reorderTo;
}

/** Decides what the group's rows do to their part. Refused rows get no outcome. */
export function planPart(group: Group, part: PartInCells | undefined, terms: Terms): Map<Entry, Outcome> {
  const { pricing } = terms;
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
  if (part) dropRespellings(values, part);
  const listed = entries.find((entry) => entry.pictures)?.pictures ?? [];
  const gallery = new Pictures(values, listed, part, terms.copies);
  const keptNewer = part && terms.past && keepNewer(values, part, lead, terms.past);
  if (terms.presentPath) followRenames(values, terms.presentPath);
  const saysPrice = values.price !== undefined || values.sale !== undefined;
  const sale = settlePrices(values, part, lead, pricing);
  settleVisibility(values, part, lead);
  settleBlankStock(values, part, lead, terms);
  settleLevels(values, part, lead);
  const supplies = settleSupplies(values, entries, part, {
    suppliers: terms.suppliers,
    currency: pricing.currency,
  });

  const pictures = gallery.settle(lead.reading.format.verbatim);
  const changed = differences(values, part);
  if (part && changed.stock !== undefined && changed.stock < part.reserved) {
    lead.warn('stock', `Open orders hold ${part.reserved}, which is more than the new stock. They are kept.`);
  }
  const price = values.price ?? part?.price ?? 0;
  const after = {
    name: values.name ?? part?.name,
    price,
    paid: paidToday(price, sale, pricing),
    stock: values.stock ?? part?.onHand,
  };
  const leadChanges = supplies.changes.concat(
    describeValues(changed, part, pricing.currency),
    describeSale(sale, part?.sale ?? null, pricing),
    pictures.changed ? describePictures(pictures.changed, part?.images) : [],
  );
  const lists = new Lists(part);
  for (const entry of entries) {
    const bikes = lists.addBikes(entry.fitment);
    const numbers = lists.addNumbers(entry.numbers);
    const changes = entry === lead ? leadChanges : undefined;
    const action =
      entry === lead && !part ? 'create' : changes?.length || bikes || numbers ? 'update' : 'unchanged';
    outcomes.set(entry, { action, changes, bikes, numbers, after });
    // An entry has no bikes left where they may not change.
    if (entry.fitment) for (const repeat of entry.repeats ?? []) repeat.isNew = lists.addBike(bikeOf(repeat));
  }
  const { numbers, fitment } = lists.added;
  const priceMove = part && saysPrice ? priceMoveOf(lead, part, { price, sale }, pricing) : undefined;
  const write = writeOf(changed, { pictures: pictures.changed, sale, supplies: supplies.write }, part, group);
  if (numbers.length > 0) write.numbers = numbers;
  // Joining years only makes the bikes fewer, so it matters here only if they are too many without.
  const fault =
    listsFault(part, lists.added) && listsFault(part, { numbers, fitment: bikesToWrite(entries, outcomes) });
  if (fault) {
    refuseAll(entries, 'sku', fault);
    return new Map();
  }
  const outcome = outcomes.get(lead);
  const isHidden = values.hidden ?? part?.hidden ?? false;
  const summary = {
    group,
    isHidden,
    pictures: pictures.inUse,
    isSuperseded: Boolean(changed.supersededBy),
    addsBikes: fitment.length > 0,
  };
  if (outcome) Object.assign(outcome, { write, priceMove, keptNewer, lead: summary });
  return outcomes;
}
