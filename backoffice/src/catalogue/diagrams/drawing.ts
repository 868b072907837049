import {
  correctedList,
  type ListRow,
  refKey,
  spotsIn,
  withSpots,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import type { NewDiagramItem, Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';

export type ItemRow = Omit<NewDiagramItem, 'spots'>;

/** One of a reference's spots, by its place among them. */
export interface SpotId {
  ref: string;
  place: number;
}

/** A diagram's list with the progress of placing it. Each function here gives a new one, so that undo is a stack. */
export interface Drawing {
  items: NewDiagramItem[];
  /** The reference that the next click places, if it is not the first without a spot. */
  chosen?: string;
  skipped: string[];
  /** The spot that was placed or touched last. */
  selected?: SpotId;
}

function nextUnplaced({ items, skipped }: Drawing, after?: string): string | undefined {
  const references = referencesOf(items);
  const start = references.findIndex(({ ref }) => ref === after) + 1;
  return [...references.slice(start), ...references.slice(0, start)].find(
    ({ ref, spots }) => spots.length === 0 && !skipped.includes(ref),
  )?.ref;
}

export function targetOf(drawing: Drawing): string | undefined {
  return drawing.items.some(({ ref }) => ref === drawing.chosen) ? drawing.chosen : nextUnplaced(drawing);
}

function changeSpots(drawing: Drawing, ref: string, change: (spots: Spot[]) => Spot[]): Drawing {
  const spots = spotsIn(drawing.items);
  const items = withSpots(drawing.items, (key) => (key === refKey(ref) ? change(spots(key)) : spots(key)));
  return { ...drawing, items };
}

export function place(drawing: Drawing, spot: Spot): Drawing {
  const ref = targetOf(drawing);
  if (ref === undefined) return drawing;
  const placed = changeSpots(drawing, ref, (spots) => [...spots, spot]);
  const selected = { ref, place: spotsIn(placed.items)(refKey(ref)).length - 1 };
  return { ...placed, selected, chosen: nextUnplaced(placed, ref) };
}

export function skip(drawing: Drawing): Drawing {
  const ref = targetOf(drawing);
  if (ref === undefined) return drawing;
  const skipped = { ...drawing, skipped: [...drawing.skipped, ref] };
  return { ...skipped, chosen: nextUnplaced(skipped, ref) };
}

export function choose(drawing: Drawing, ref: string): Drawing {
  return { ...drawing, chosen: ref, skipped: drawing.skipped.filter((each) => each !== ref) };
}

export function moveSpot(drawing: Drawing, id: SpotId, to: Spot): Drawing {
  return { ...changeSpots(drawing, id.ref, (spots) => spots.with(id.place, to)), selected: id };
}

/** A reference that loses its only spot is the next to be placed. */
export function removeSpot(drawing: Drawing, { ref, place: at }: SpotId): Drawing {
  const removed = { ...changeSpots(drawing, ref, (spots) => spots.toSpliced(at, 1)), selected: undefined };
  return spotsIn(removed.items)(refKey(ref)).length > 0 ? removed : choose(removed, ref);
}

function withRows(drawing: Drawing, rows: ItemRow[], spotsOf = spotsIn(drawing.items)): Drawing {
  return { ...drawing, items: withSpots(rows, spotsOf), selected: undefined };
}

/** A further row of a reference goes below its others. */
export function addRows(drawing: Drawing, added: ItemRow[]): Drawing {
  const rows: ItemRow[] = [...drawing.items];
  for (const row of added)
    rows.splice(rows.findLastIndex(({ ref }) => refKey(ref) === refKey(row.ref)) + 1 || rows.length, 0, row);
  return withRows(drawing, rows);
}

/** The only row of a reference takes its spots along to its new one. */
export function changeRow(drawing: Drawing, index: number, row: ItemRow): Drawing {
  const rows = (drawing.items as ItemRow[]).with(index, row);
  const [spots, old] = [spotsIn(drawing.items), refKey(drawing.items[index]?.ref ?? '')];
  const isGone = rows.every(({ ref }) => refKey(ref) !== old);
  return withRows(drawing, rows, (key) =>
    isGone && key === refKey(row.ref) ? [...spots(key), ...spots(old)] : spots(key),
  );
}

export function removeRow(drawing: Drawing, index: number): Drawing {
  return withRows(drawing, drawing.items.toSpliced(index, 1));
}

export function replaceList(drawing: Drawing, rows: ListRow[]): Drawing {
  return { items: correctedList(drawing.items, rows), skipped: drawing.skipped };
}
