import { distance, MIDDLE, type Point } from './view.ts';

export interface Tap {
  target: EventTarget | null;
  /** A keyboard or a screen reader presses its target at no point. */
  point?: Point;
  byFinger?: boolean;
}

export interface Gestures {
  isZoomed: () => boolean;
  move: (factor: number, from: Point, to: Point) => void;
  tap: (tap: Tap) => void;
  doubleTap: (point: Point) => void;
}

interface Press {
  point: Point;
  byFinger: boolean;
  isDrag: boolean;
  /** The second press of a double tap. */
  isSecond: boolean;
}

/** A press that travels further than this many pixels is a drag. */
const SLIP = 6;
const DOUBLE_TAP = { ms: 220, pixels: 30 };
/** A notch of a mouse's wheel counts as much as a brisk pinch on a touchpad, which also arrives as the wheel. */
const WHEEL = { most: 30, perPixel: 0.01 };

/** The middle of the fingers, and how far apart they are. */
function gripOf([one = MIDDLE, other = one]: Iterable<Point>): { middle: Point; span: number } {
  return { middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, span: distance(one, other) };
}

/** Reads fingers and the mouse on a picture's frame. Returns the way to stop. */
export function watchGestures(frame: HTMLElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let press: Press | undefined;
  let waiting: { point: Point; timer: number } | undefined;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function forgetTap(): void {
    clearTimeout(waiting?.timer);
    waiting = undefined;
  }

  /** A tap may scroll the page, and a second one would then land on something else. So it waits to be the only one. */
  function tapUnlessDoubled(tap: Tap & { point: Point }): void {
    forgetTap();
    const timer = window.setTimeout(() => {
      waiting = undefined;
      gestures.tap(tap);
    }, DOUBLE_TAP.ms);
    waiting = { point: tap.point, timer };
  }

  function start(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    const isSecond = waiting !== undefined && distance(point, waiting.point) < DOUBLE_TAP.pixels;
    if (isSecond) forgetTap();
    press = { point, byFinger: event.pointerType === 'touch', isDrag: pointers.size > 1, isSecond };
  }

  function follow(event: PointerEvent): void {
    if (!press || !pointers.has(event.pointerId)) return;
    const point = pointOf(event);
    press.isDrag ||= distance(point, press.point) > SLIP && gestures.isZoomed();
    if (!press.isDrag) return;
    frame.setPointerCapture(event.pointerId);
    const before = gripOf(pointers.values());
    pointers.set(event.pointerId, point);
    const after = gripOf(pointers.values());
    gestures.move(before.span ? after.span / before.span : 1, before.middle, after.middle);
  }

  function click(event: MouseEvent): void {
    // The spots are links, for browsers without JavaScript.
    event.preventDefault();
    const pressed = press;
    press = undefined;
    if (!pressed || event.detail === 0) {
      gestures.tap({ target: event.target });
      return;
    }
    const { point, byFinger, isDrag, isSecond } = pressed;
    if (isDrag) return;
    const tap = { target: event.target, point, byFinger };
    if (byFinger ? isSecond : event.detail % 2 === 0) gestures.doubleTap(point);
    else if (byFinger) tapUnlessDoubled(tap);
    else gestures.tap(tap);
  }

  /** The wheel scrolls the page until the picture is magnified, or Ctrl is held. */
  function turn(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey && !gestures.isZoomed()) return;
    event.preventDefault();
    const pixels = Math.min(Math.max(event.deltaY, -WHEEL.most), WHEEL.most);
    const point = pointOf(event);
    gestures.move(Math.exp(-pixels * WHEEL.perPixel), point, point);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  frame.addEventListener('pointerdown', start, options);
  frame.addEventListener('pointermove', follow, options);
  for (const end of ['pointerup', 'pointercancel'] as const)
    addEventListener(end, ({ pointerId }) => pointers.delete(pointerId), options);
  frame.addEventListener('click', click, options);
  frame.addEventListener('wheel', turn, options);
  frame.addEventListener('dragstart', (event) => event.preventDefault(), options);
  // Safari would scroll the page with two fingers, and Chrome would swallow the tap that follows a quick drag.
  frame.addEventListener('touchmove', (event) => press?.isDrag && event.preventDefault(), options);
  return () => listening.abort();
}
