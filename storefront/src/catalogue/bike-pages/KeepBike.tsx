import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { chooseBike } from '../garage/garage.ts';
import { useGarage } from '../garage/use-garage.ts';

/** Its width is fixed, so that nothing moves once the garage is known. */
export function KeepBike({ bike }: { bike: KnownBike }): ReactElement {
  const isKept = useGarage().bikes.some((kept) => isSameBike(kept, bike));
  return (
    <Button
      look="quiet"
      small
      className="w-48 px-0! noscript:hidden"
      aria-live="polite"
      onClick={() => chooseBike(bike)}
    >
      <Icon name={isKept ? 'check-circle' : 'plus'} className={`size-5 ${isKept ? 'text-success' : ''}`} />
      {isKept ? 'In your garage' : 'Add to my garage'}
    </Button>
  );
}
