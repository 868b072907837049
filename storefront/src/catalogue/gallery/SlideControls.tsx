import type { ReactNode } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import type { Slides } from './use-slides.ts';

export const STRIP = 'flex snap-x snap-mandatory overflow-x-auto overscroll-x-contain [scrollbar-width:none]';
export const SLIDE = 'w-full shrink-0 snap-center snap-always';
export const ROUND_BUTTON =
  'absolute grid size-11 place-items-center rounded-full border border-steel-100 bg-white/90 text-ink shadow-sm hover:border-ink noscript:hidden';

/** The arrows and the count, which lie over the pictures. */
export function SlideControls({ slides: { current, count, show } }: { slides: Slides }): ReactNode {
  if (count < 2) return null;
  return (
    <>
      <button
        type="button"
        aria-label="Previous picture"
        onClick={() => show(current - 1)}
        className={`${ROUND_BUTTON} top-1/2 left-2 -translate-y-1/2 max-sm:hidden`}
      >
        <Icon name="chevron-left" className="size-7" />
      </button>
      <button
        type="button"
        aria-label="Next picture"
        onClick={() => show(current + 1)}
        className={`${ROUND_BUTTON} top-1/2 right-2 -translate-y-1/2 max-sm:hidden`}
      >
        <Icon name="chevron-right" className="size-7" />
      </button>
      <p
        aria-live="polite"
        className="absolute bottom-3 left-3 rounded-full bg-ink/80 px-2.5 py-0.5 text-sm text-white noscript:hidden"
      >
        {`${current + 1} of ${count}`}
      </p>
    </>
  );
}
