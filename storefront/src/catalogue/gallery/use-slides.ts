import { type KeyboardEvent, type RefObject, type UIEvent, useLayoutEffect, useRef, useState } from 'react';

export interface Slides {
  current: number;
  count: number;
  /** Past either end it goes round. */
  show: (index: number) => void;
  /** For the element that scrolls sideways, in which each slide is as wide as the element. */
  strip: { ref: RefObject<HTMLDivElement | null>; onScroll: (event: UIEvent) => void };
  /** Follows the arrow keys, Home and End. It gives the slide that a key led to. */
  onKey: (event: KeyboardEvent) => number | undefined;
}

function slideInView({ scrollLeft, clientWidth }: Element): number {
  return Math.round(scrollLeft / clientWidth) || 0;
}

/** The browser does the swiping, by scroll snapping. This follows it, and moves it for buttons and keys. */
export function useSlides(count: number): Slides {
  const ref = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);

  // The visitor may have swiped before the script came.
  useLayoutEffect(() => setCurrent(ref.current ? slideInView(ref.current) : 0), []);

  function show(index: number): number {
    const next = (index + count) % count;
    setCurrent(next);
    ref.current?.scrollTo({ left: next * ref.current.clientWidth });
    return next;
  }

  function onKey(event: KeyboardEvent): number | undefined {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: count - 1 }[event.key];
    // With Alt, an arrow is the browser's Back or Forward.
    if (to === undefined || event.altKey || event.metaKey) return undefined;
    event.preventDefault();
    return show(to);
  }

  return {
    current,
    count,
    show,
    onKey,
    strip: { ref, onScroll: ({ currentTarget }) => setCurrent(slideInView(currentTarget)) },
  };
}
