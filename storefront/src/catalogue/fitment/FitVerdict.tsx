import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fit, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { FitBadge } from './FitBadge.tsx';

interface Props {
  bike: KnownBike | null;
  fit: Fit | undefined;
  universal: boolean;
}

export function FitVerdict({ bike, fit, universal }: Props): ReactElement {
  const withoutBike = universal ? 'Suits any bike' : 'Will it fit?';
  const frame = fit?.state === 'fits' ? 'border-success bg-success/5' : 'border-steel-300';
  return (
    <section
      aria-label="Fit"
      className={`flex min-h-20 items-center gap-4 rounded-lg border px-4 py-3 ${frame}`}
    >
      <Icon name="motorbike" className="size-9 max-sm:hidden" />
      <div className="min-w-0 grow">
        {!fit && <p className="title text-xl wrap-anywhere">{bike ? describeBike(bike) : withoutBike}</p>}
        <FitBadge fit={fit} bike={bike} className="text-base sm:text-lg" />
      </div>
      <a href="#fitment" className="link shrink-0 py-2 text-sm">
        {bike ? 'Change bike' : 'Choose your bike'}
      </a>
    </section>
  );
}
