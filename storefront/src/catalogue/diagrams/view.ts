import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';

/** How far a picture is magnified, and which of its points is in the middle of its frame, counted as spots are. */
export interface View extends Spot {
  zoom: number;
}

/** Pixels from the middle of the frame. */
export interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

export interface Sizes {
  frame: Size;
  /** Before it is magnified. */
  picture: Size;
}

export const WHOLE: View = { zoom: 1, x: 0.5, y: 0.5 };
export const MIDDLE: Point = { x: 0, y: 0 };
export const MAX_ZOOM = 8;

/** The pixels by which the picture's edge may come into the frame, so that a spot on that edge is seen whole. */
const MARGIN = 20;

function between(low: number, value: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function keptInFrame({ zoom, x, y }: View, { frame, picture }: Sizes): View {
  if (zoom <= 1) return WHOLE;
  const kept = (middle: number, side: keyof Size): number => {
    const least = Math.min((frame[side] / 2 - MARGIN) / (picture[side] * zoom), 0.5);
    return between(least, middle, 1 - least);
  };
  return { zoom, x: kept(x, 'width'), y: kept(y, 'height') };
}

export function pointOf(spot: Spot, { zoom, x, y }: View, { picture }: Sizes): Point {
  return { x: (spot.x - x) * picture.width * zoom, y: (spot.y - y) * picture.height * zoom };
}

/** Magnifies by `factor`, and takes what was at `from` to `to`. Every drag, pinch and turn of the wheel is one. */
export function moved(view: View, sizes: Sizes, factor: number, from: Point, to = from): View {
  const zoom = between(1, view.zoom * factor, MAX_ZOOM);
  const { width, height } = sizes.picture;
  const x = view.x + (from.x / view.zoom - to.x / zoom) / width;
  const y = view.y + (from.y / view.zoom - to.y / zoom) / height;
  return keptInFrame({ zoom, x, y }, sizes);
}

/** Leaves the view alone if it shows all these spots. Otherwise it centres them, and zooms out as far as it must. */
export function showing(view: View, sizes: Sizes, spots: Spot[]): View {
  const { frame, picture } = sizes;
  const room = { x: frame.width - 2 * MARGIN, y: frame.height - 2 * MARGIN };
  const points = spots.map((spot) => pointOf(spot, view, sizes));
  if (points.every(({ x, y }) => Math.abs(x) <= room.x / 2 && Math.abs(y) <= room.y / 2)) return view;

  const extent = (axis: keyof Spot, pixels: number): { middle: number; zoom: number } => {
    const shares = spots.map((spot) => spot[axis]);
    const [low, high] = [Math.min(...shares), Math.max(...shares)];
    return { middle: (low + high) / 2, zoom: room[axis] / ((high - low) * pixels) };
  };
  const [across, down] = [extent('x', picture.width), extent('y', picture.height)];
  const zoom = Math.min(view.zoom, across.zoom, down.zoom);
  return keptInFrame({ zoom, x: across.middle, y: down.middle }, sizes);
}

/** The references with a spot within `reach` pixels of a point, the nearest first. */
export function referencesNear(
  view: View,
  sizes: Sizes,
  references: { ref: string; spots: Spot[] }[],
  point: Point,
  reach: number,
): string[] {
  const awayOf = (spot: Spot): number => distance(pointOf(spot, view, sizes), point);
  return references
    .map(({ ref, spots }) => ({ ref, away: Math.min(...spots.map(awayOf)) }))
    .filter(({ away }) => away <= reach)
    .sort((one, other) => one.away - other.away)
    .map(({ ref }) => ref);
}
