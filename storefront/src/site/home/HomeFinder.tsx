import type { ReactElement } from 'react';
import { addressOf, type BikeFields, fieldsOf } from '../../catalogue/fitment/bike-address.ts';
import { BikeFinder } from '../../catalogue/garage/BikeFinder.tsx';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';

function showParts(fields: BikeFields): void {
  location.assign(addressOf('/parts', fields));
}

export function HomeFinder(): ReactElement {
  return (
    <BikeFinder
      action="/parts"
      button="Find parts"
      picked={fieldsOf(useChosenBike())}
      onPick={showParts}
      withoutBikes={
        <a href="/parts" className={buttonClass({ look: 'quiet' })}>
          Browse parts
        </a>
      }
    />
  );
}
