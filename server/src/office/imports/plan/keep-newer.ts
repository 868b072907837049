import { FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { StoredPart } from '../../../catalogue/parts/read-parts.ts';
import type { ShelfChange } from '../../../catalogue/stock/shelf-history.ts';
import { type Entry, fieldOf, type Values } from '../entries/entry.ts';
import type { PartInCells } from '../own-format/cells.ts';
import { readStamp, type Stamp } from '../own-format/stamp.ts';
import { differences } from './changes.ts';

// A file shows the shop as it was. What has happened since is not undone by importing it.

/** For the fields whose labels do not fit into a sentence. */
const NEWER: Partial<Record<keyof Values, string>> = {
  images: 'list of pictures',
  alts: 'alt text',
  supersededBy: 'replacement',
  saleFrom: 'start of the sale',
  saleUntil: 'end of the sale',
  breaks: 'list of quantity prices',
  backorder: 'special-order setting',
  leadDays: 'lead time',
  reorderAt: 'reorder level',
  reorderTo: 'level to fill up to',
  supplies: 'list of suppliers',
};

/** What has happened to a part in the shop, by which to judge whether its row in the file is out of date. */
export interface Past {
  /** When the file was first previewed. Its counts were made no later than that. */
  previewedAt: string;
  /** The row comes from this shop's export of this part. */
  isOwnExport: boolean;
  /**
   * The changes to the part's stock, oldest first. This is the whole history if the row is from the shop's own export
   * or counts more than the shelf holds, as it may be an old count. Otherwise it starts at the preview.
   */
  shelf: ShelfChange[];
  /** When a delivery of it last arrived. It is known only if the row gives a cost or is from the shop's own export. */
  receivedAt: string | undefined;
}

/** How many have left the shelf for orders since a time, less those that came back. */
export function soldSince(shelf: ShelfChange[], time: string): number {
  return -sum(shelf, ({ change, isSale, at }) => (isSale && at > time ? change : 0));
}

/** True if the shelf once held this many, and has been sold from since. */
function wasSoldFrom(shelf: ShelfChange[], count: number): boolean {
  let held = 0;
  const reached = shelf.findIndex(({ change }) => {
    held += change;
    return held === count;
  });
  return (
    count > 0 && reached >= 0 && shelf.slice(reached + 1).some(({ isSale, change }) => isSale && change < 0)
  );
}

function dropUnedited(values: Values, part: PartInCells, stamp: Stamp, lead: Entry): boolean {
  const changed = differences(values, part);
  // The row's own values are checked, because in `values` links may have given way to their copies.
  const old = (Object.keys(changed) as (keyof Values)[]).filter((key) => stamp.had(key, lead.values[key]));
  for (const key of old) {
    delete values[key];
    const field = fieldOf(key);
    const kept =
      key === 'stock'
        ? `The ${part.onHand} on the shelf stay`
        : `The shop's newer ${NEWER[key] ?? FIELD_LABELS[field].toLowerCase()} stays`;
    lead.warn(field, `This cell is as it was exported. ${kept}.`);
  }
  return old.length > 0;
}

/** Only a stamp can show that a cost was typed on purpose, and is not one that receipts have since outdated. */
function keepAverageCost(values: Values, part: StoredPart, lead: Entry, { receivedAt }: Past): boolean {
  if (!receivedAt || part.cost === null || (values.cost ?? part.cost) === part.cost) return false;
  delete values.cost;
  lead.warn('cost', "The shop's cost is the average of its deliveries, and stays.");
  return true;
}

function takeOffSales(values: Values, sold: number, since: string, lead: Entry): boolean {
  if (values.stock === undefined || sold === 0) return false;
  const counted = values.stock;
  values.stock = Math.max(counted - sold, 0);
  const moved = sold > 0 ? `${sold} went out` : `${-sold} came back`;
  lead.warn('stock', `${moved} since ${since}, so the count of ${counted} becomes ${values.stock}.`);
  return true;
}

/** Warns if a count looks out of date. Only the shop's own export says when it was made, so the count is still used. */
function warnOfOldCount(count: number, part: StoredPart, lead: Entry, { previewedAt, shelf }: Past): void {
  if (count === part.onHand) return;
  const latestSales = shelf.slice(shelf.findLastIndex(({ isSale }) => !isSale) + 1);
  let held = part.onHand;
  const heldBefore = latestSales.toReversed().map(({ change }) => {
    held -= change;
    return held;
  });
  if (shelf.some(({ isSale, at }) => !isSale && at > previewedAt))
    lead.warn(
      'stock',
      'The stock was corrected after the file was first previewed. This count replaces that.',
    );
  else if (count > part.onHand && heldBefore.includes(count))
    lead.warn(
      'stock',
      `The shelf held ${count} before its latest sales. If this count is from then, it puts sold goods back into stock.`,
    );
}

/** Takes out of `values` whatever would undo a newer change, with a warning. True if it did. */
export function keepNewer(values: Values, part: PartInCells, lead: Entry, past: Past): boolean {
  const { previewedAt, isOwnExport, shelf } = past;
  const stamp = isOwnExport ? readStamp(lead.item.stamp ?? '') : undefined;
  const hasDropped = stamp
    ? dropUnedited(values, part, stamp, lead)
    : keepAverageCost(values, part, lead, past);
  if (stamp && (past.receivedAt ?? '') > stamp.countedAt && (values.stock ?? part.onHand) !== part.onHand)
    lead.warn('stock', 'A delivery was received after the export. Check that this count includes it.');
  const soldSincePreview = soldSince(shelf, previewedAt);
  // A count that was edited to what the shelf held at the preview already allows for the sales before it.
  if (isOwnExport && values.stock !== undefined && values.stock !== part.onHand + soldSincePreview) {
    if (stamp)
      return takeOffSales(values, soldSince(shelf, stamp.countedAt), 'the export', lead) || hasDropped;
    // Without a stamp, only the shelf's history can show that a count is an old one.
    if (values.stock !== part.onHand && wasSoldFrom(shelf, values.stock)) {
      lead.warn(
        'stock',
        `The shelf held ${values.stock} before later sales, so this looks like an old count. The ${part.onHand} on the shelf stay.`,
      );
      delete values.stock;
      return true;
    }
    if (shelf.some(({ isSale }) => isSale))
      lead.warn(
        'stock',
        'The row does not say when it was exported, so check that this count allows for recent sales.',
      );
  }
  const hasTakenOff = takeOffSales(values, soldSincePreview, 'the file was first previewed', lead);
  if (!isOwnExport && values.stock !== undefined) warnOfOldCount(values.stock, part, lead, past);
  return hasTakenOff || hasDropped;
}
