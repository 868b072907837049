import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { Diagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fit, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { addressOf, fieldsOf } from '../fitment/bike-address.ts';
import { FitBadge } from '../fitment/FitBadge.tsx';

/** With more bikes than this, or several and the rider's among them, the list is folded to leave room for the picture. */
const FEW = 2;

interface Props {
  diagram: Pick<Diagram, 'fitment' | 'fit'>;
  /** The bike that `fit` was worked out for. */
  bike: KnownBike | null;
}

function Warning({ fit, bike }: { fit: Fit; bike: KnownBike }): ReactElement {
  return (
    <p className="callout mt-2 flex gap-2 border-warning px-3 py-2 wrap-anywhere">
      <Icon name="alert-circle-outline" className="h-lh w-5 text-warning" />
      <span>
        <strong className="font-semibold">
          This diagram is {fit.needsYear ? 'for some years of' : 'not for'} your {describeBike(bike)}.
        </strong>{' '}
        <a
          href={fit.needsYear ? bikeAddress(bike) : addressOf('/parts', fieldsOf(bike))}
          data-keeps-bike
          className="link"
        >
          {fit.needsYear ? 'Choose the year' : 'See what fits it'}
        </a>
      </span>
    </p>
  );
}

/** Names the bikes that a diagram is for, and says whether the rider's is among them. */
export function ServedBikes({ diagram: { fitment, fit }, bike }: Props): ReactNode {
  if (fitment.length === 0) return null;
  const fits = fit?.state === 'fits';
  const list = (
    <ul aria-label="Bikes" className="flex flex-wrap gap-x-5 text-steel-700 wrap-anywhere">
      {fitment.map((row) => (
        <li key={JSON.stringify(row)} className="py-0.5">
          <a
            href={bikeAddress(row)}
            className="font-semibold text-ink underline underline-offset-4 hover:text-accent"
          >
            {describeBike(row)}
          </a>{' '}
          {[describeYears(row), row.note].filter(Boolean).join(', ')}
        </li>
      ))}
    </ul>
  );
  return (
    <div className="mb-3 sm:mb-5">
      <div className="flex flex-wrap items-start gap-x-5">
        {fits && <FitBadge fit={fit} bike={bike} className="py-0.5" />}
        {fitment.length > (fits ? 1 : FEW) ? (
          <details>
            <summary className="cursor-pointer py-0.5 font-semibold">For {fitment.length} bikes</summary>
            {list}
          </details>
        ) : (
          list
        )}
      </div>
      {fit && bike && !fits && <Warning fit={fit} bike={bike} />}
    </div>
  );
}
