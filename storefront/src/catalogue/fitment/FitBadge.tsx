import type { Fit, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { describeFit } from '@motorcycle-parts/shared/catalogue/fitment/verdict';
import type { ReactNode } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { FIT_LOOKS } from './fit-looks.ts';

interface Props {
  /** Undefined, which shows nothing, when no bike is chosen. */
  fit: Fit | undefined;
  /** The bike that `fit` was worked out for. */
  bike: KnownBike | null;
  className?: string;
}

/** Says whether a part fits a bike. Notes such as "ABS only" are conditions of the fit, so they are shown in full. */
export function FitBadge({ fit, bike, className = 'text-sm' }: Props): ReactNode {
  if (!fit || !bike) return null;
  const { icon, colour } = FIT_LOOKS[fit.state];
  return (
    <div className={className}>
      <p className={`flex gap-1.5 font-semibold wrap-anywhere ${colour}`}>
        <Icon name={icon} className="h-lh w-[1.25em]" />
        {describeFit(fit, bike)}
      </p>
      {fit.notes.map((note) => (
        <p key={note} className="text-[0.875em] text-steel-700 wrap-anywhere">
          {note}
        </p>
      ))}
    </div>
  );
}
