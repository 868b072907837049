import { BIKES_ADDRESS, bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { bikeKey, describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { type ReactElement, useEffect } from 'react';
import { removeBike, syncGarage, unsavedBike } from '../../catalogue/garage/garage.ts';
import { useGarage } from '../../catalogue/garage/use-garage.ts';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Empty } from '../../platform/ui/States.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { BikePurchases } from './BikePurchases.tsx';

/** Her bikes, each with the way to its page and what she has bought for it. */
export function GarageScreen(): ReactElement {
  const garage = useGarage();
  useEffect(syncGarage, []);
  const unsaved = unsavedBike(garage);
  const bikes = unsaved ? [...garage.bikes, unsaved] : garage.bikes;

  if (bikes.length === 0) {
    return (
      <Empty title="No bikes yet" text="Add your bike from its page, and what you buy for it is kept here.">
        <a href={BIKES_ADDRESS} className={buttonClass()}>
          Find your bike
        </a>
      </Empty>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-5">
      {bikes.map((bike) => (
        <section
          key={bikeKey(bike)}
          ref={handOnFocus}
          tabIndex={-1}
          aria-label={describeBike(bike)}
          className="panel"
        >
          <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <h2 className="title min-w-0 text-2xl wrap-anywhere sm:text-3xl">{describeBike(bike)}</h2>
            <div className="flex gap-2">
              <a href={bikeAddress(bike)} className={buttonClass({ small: true })}>
                Bike's page
                <Icon name="arrow-right" />
              </a>
              <Button look="quiet" small onClick={() => removeBike(bike).catch(toastFailure)}>
                Remove
              </Button>
            </div>
          </div>
          <h3 className="eyebrow mb-2 text-steel-700">Bought for this bike</h3>
          <BikePurchases bike={bike} />
        </section>
      ))}
      <a href={BIKES_ADDRESS} className="link justify-self-start py-2">
        Find another bike
      </a>
    </div>
  );
}
