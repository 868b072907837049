import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { CSSProperties, KeyboardEvent, MouseEvent } from 'react';

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const inside = (share: number): number => Math.round(Math.min(Math.max(share, 0), 1) * 10_000) / 10_000;

/** The picture is the parent of its spots and of the button that places them. */
function pictureOf({ currentTarget }: MouseEvent | KeyboardEvent): DOMRect {
  return (currentTarget.parentElement as Element).getBoundingClientRect();
}

export function shifted({ x, y }: Spot, pixels: Spot, event: MouseEvent | KeyboardEvent): Spot {
  const { width, height } = pictureOf(event);
  return { x: inside(x + pixels.x / width), y: inside(y + pixels.y / height) };
}

export function pointedAt(event: MouseEvent): Spot {
  const { left, top } = pictureOf(event);
  return shifted({ x: 0, y: 0 }, { x: event.clientX - left, y: event.clientY - top }, event);
}

/** Where an arrow key takes a spot: 16 pixels of the screen, or 2 with Shift. Undefined for any other key. */
export function nudged(spot: Spot, event: KeyboardEvent): Spot | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey) return undefined;
  event.preventDefault();
  const pixels = event.shiftKey ? 2 : 16;
  return shifted(spot, { x: arrow.x * pixels, y: arrow.y * pixels }, event);
}

export function standingAt({ x, y }: Spot): CSSProperties {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}
