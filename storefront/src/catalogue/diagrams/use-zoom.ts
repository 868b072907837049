import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { type KeyboardEvent, type RefObject, useRef, useState } from 'react';
import type { DiagramReference } from './diagram-rows.ts';
import { MIDDLE, moved, type Point, referencesNear, type Sizes, showing, type View, WHOLE } from './view.ts';

/** How much one press of a button or key magnifies. */
export const STEP = 1.6;

const KEY_FACTORS: Record<string, number> = { '+': STEP, '=': STEP, '-': 1 / STEP, '0': 0 };
const KEY_PIXELS = 60;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: KEY_PIXELS, y: 0 },
  ArrowRight: { x: -KEY_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: KEY_PIXELS },
  ArrowDown: { x: 0, y: -KEY_PIXELS },
};

export interface Zoom {
  frame: RefObject<HTMLDivElement | null>;
  /** What is magnified. Its parent keeps the width that it has before that. */
  sheet: RefObject<HTMLDivElement | null>;
  view: View;
  /** False while the picture follows a finger or the mouse, which it must not lag behind. */
  glides: boolean;
  follow: (factor: number, from: Point, to: Point) => void;
  /** A factor of 0 shows the whole picture. */
  zoomBy: (factor: number, around?: Point) => void;
  show: (spots: Spot[]) => void;
  /** The references with a spot within `reach` pixels of a point, the nearest first. */
  near: (references: DiagramReference[], point: Point, reach: number) => string[];
  onKeyDown: (event: KeyboardEvent) => void;
}

export function useZoom(): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [{ view, glides }, setState] = useState({ view: WHOLE, glides: true });

  function measure(): Sizes {
    // A picture that has failed to load may have no size, and the sums divide by it.
    const sizeOf = (element?: Element | null): Sizes['frame'] => ({
      width: element?.clientWidth || 1,
      height: element?.clientHeight || 1,
    });
    const shown = sizeOf(sheet.current);
    const { width } = sizeOf(sheet.current?.parentElement);
    return { frame: sizeOf(frame.current), picture: { width, height: (width * shown.height) / shown.width } };
  }

  function change(next: (view: View, sizes: Sizes) => View, glides = true): void {
    const sizes = measure();
    setState(({ view }) => ({ view: next(view, sizes), glides }));
  }

  const zoomBy: Zoom['zoomBy'] = (factor, around = MIDDLE) =>
    change((...now) => moved(...now, factor, around));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const factor = KEY_FACTORS[event.key];
    // While the whole picture is shown, the arrow keys scroll the page.
    const arrow = view.zoom > 1 ? ARROWS[event.key] : undefined;
    if (factor === undefined && !arrow) return;
    event.preventDefault();
    change((...now) => moved(...now, factor ?? 1, MIDDLE, arrow));
  }

  return {
    frame,
    sheet,
    view,
    glides,
    follow: (...gesture) => change((...now) => moved(...now, ...gesture), false),
    zoomBy,
    show: (spots) => change((...now) => showing(...now, spots)),
    near: (...search) => referencesNear(view, measure(), ...search),
    onKeyDown,
  };
}
