import type { ReactElement } from 'react';
import { addressOf, type BikeFields, fieldsOf } from '../../catalogue/fitment/bike-address.ts';
import { BikeFinder } from '../../catalogue/garage/BikeFinder.tsx';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';

function showParts(fields: BikeFields): void {
  location.assign(addressOf('/parts', fields));
}

export function HomeFinder(): ReactElement {
  return (
    <BikeFinder
      always
      action="/parts"
      button="Find parts"
      picked={fieldsOf(useChosenBike())}
      onPick={showParts}
    />
  );
}
