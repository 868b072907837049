import type { Wait } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import {
  describeParcels,
  longestWait,
  offersParcels,
  type Parcels,
} from '@motorcycle-parts/shared/selling/orders/parcels';
import type { ReactNode } from 'react';
import { ParcelsChoice } from './ParcelsChoice.tsx';
import { WaitNote } from './WaitNote.tsx';

interface Props {
  lines: Wait[];
  value: Parcels;
  onChange: (parcels: Parcels) => void;
  collects: boolean;
  onAccount?: boolean;
}

/** When an order that is about to be placed will leave, with the choice of parcels if there is one. */
export function WaitingPlan({ lines, onAccount, ...choice }: Props): ReactNode {
  const days = longestWait(lines);
  if (days === undefined) return null;
  return (
    <div className="grid gap-3">
      {offersParcels(lines) ? (
        <ParcelsChoice {...choice} days={days} />
      ) : (
        <WaitNote words={describeParcels('one', choice.collects, days)} />
      )}
      <p className="text-sm text-steel-700">
        {onAccount
          ? 'The days count from your order.'
          : 'We order what is not in stock once you have paid, and the days count from then.'}
      </p>
    </div>
  );
}
