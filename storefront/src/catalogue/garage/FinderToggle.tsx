import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';

interface Props {
  bike: KnownBike | null;
  isOpen: boolean;
  onToggle: () => void;
}

/** The line that opens the bike picker on a phone. */
export function FinderToggle({ bike, isOpen, onToggle }: Props): ReactElement {
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      onClick={onToggle}
      className="flex h-12 w-full items-center gap-3 px-3 text-left font-semibold md:hidden noscript:hidden"
    >
      <Icon name="motorbike" className="size-7 text-bar-accent" />
      <span className="grow truncate">{bike ? describeBike(bike) : 'Choose your bike'}</span>
      {bike && <span className="text-sm font-normal text-bar-soft">Change</span>}
      <Icon name="chevron-right" className={`size-6 ${isOpen ? '-rotate-90' : 'rotate-90'}`} />
    </button>
  );
}
