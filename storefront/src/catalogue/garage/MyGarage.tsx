import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { bikeKey, describeBike, isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { chooseBike, openGarage, removeBike, unsavedBike } from './garage.ts';
import { useGarage } from './use-garage.ts';

/** One row of a fixed height, so that nothing moves when the bikes arrive. */
export function MyGarage({ onChoose }: { onChoose: (bike: KnownBike | null) => void }): ReactElement {
  const garage = useGarage();
  const { chosen } = garage;
  const unsaved = unsavedBike(garage);
  // A bike from a link goes first, because a phone has room for little more than one.
  const bikes = unsaved ? [unsaved, ...garage.bikes] : garage.bikes;
  const [error, setError] = useState<Error | null>(null);
  const row = useRef<HTMLElement>(null);
  useEffect(openGarage, []);

  function toggle(bike: KnownBike): void {
    const next = isSameBike(bike, chosen) ? null : bike;
    chooseBike(next);
    onChoose(next);
    row.current?.scrollTo(0, 0);
  }

  function remove(bike: KnownBike): void {
    setError(null);
    removeBike(bike).then(() => row.current?.focus(), setError);
  }

  return (
    <div className="@container relative border-t border-bar-line text-sm noscript:hidden">
      <section
        ref={row}
        tabIndex={-1}
        aria-label="My garage"
        className="mx-3 flex h-14 items-center gap-2 overflow-x-auto whitespace-nowrap [scrollbar-width:thin] @max-sm:h-20 @max-sm:pt-6 @max-2xs:text-xs @md:mx-5"
      >
        <p className="eyebrow mr-1 text-bar-soft @max-sm:absolute @max-sm:top-3">My garage</p>
        {bikes.length === 0 && <p className="truncate text-bar-soft">Your bikes are kept here.</p>}
        {bikes.map((bike) => (
          <div
            key={bikeKey(bike)}
            className="flex max-w-full shrink-0 rounded-full border border-bar-edge has-aria-pressed:border-on-bar has-aria-pressed:bg-on-bar has-aria-pressed:text-bar"
          >
            <button
              type="button"
              aria-pressed={isSameBike(bike, chosen)}
              onClick={() => toggle(bike)}
              className="h-9 max-w-44 min-w-0 truncate rounded-full pl-3 font-semibold @md:max-w-none"
            >
              {describeBike(bike)}
            </button>
            {bike === unsaved && <p className="self-center pl-2 opacity-75">not saved</p>}
            <button
              type="button"
              aria-label={`Remove ${describeBike(bike)}`}
              onClick={() => remove(bike)}
              className="grid size-9 shrink-0 place-items-center rounded-full hover:text-mark"
            >
              <Icon name="close" className="size-4" />
            </button>
          </div>
        ))}
        {chosen && (
          <a
            href={bikeAddress(chosen)}
            className="sticky right-0 ml-auto bg-bar-panel py-3 pl-2 font-semibold underline underline-offset-4 @max-sm:absolute @max-sm:top-1 @max-sm:right-3 @max-sm:py-1.5"
          >
            Bike's page
          </a>
        )}
      </section>
      {error && (
        <p role="alert" className="px-3 pb-3 @md:px-5">
          {error.message}
        </p>
      )}
    </div>
  );
}
