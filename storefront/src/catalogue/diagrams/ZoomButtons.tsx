import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { STEP, type Zoom } from './use-zoom.ts';
import { MAX_ZOOM } from './view.ts';

const BUTTONS = [
  { label: 'Show the whole picture', icon: 'fit-to-screen-outline', factor: 0 },
  { label: 'Zoom out', icon: 'minus', factor: 1 / STEP },
  { label: 'Zoom in', icon: 'plus', factor: STEP },
] as const;

/** At a limit a button is not disabled, which would drop the keyboard's focus. */
export function ZoomButtons({ zoom: { view, zoomBy } }: { zoom: Zoom }): ReactElement {
  return (
    <div className="flex shrink-0 noscript:hidden print:hidden">
      {BUTTONS.map(({ label, icon, factor }) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          title={label}
          aria-disabled={view.zoom === (factor > 1 ? MAX_ZOOM : 1)}
          onClick={() => zoomBy(factor)}
          className="grid size-11 touch-manipulation place-items-center -outline-offset-2 hover:bg-steel-100 aria-disabled:cursor-default! aria-disabled:bg-transparent aria-disabled:text-steel-500"
        >
          <Icon name={icon} className="size-6" />
        </button>
      ))}
    </div>
  );
}
