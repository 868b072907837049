import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { type ReactElement, useDeferredValue, useEffect } from 'react';
import { addressOf, type BikeFields, bikeParameter, fieldsOf } from '../../catalogue/fitment/bike-address.ts';
import { BikeFinder } from '../../catalogue/garage/BikeFinder.tsx';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { PartCard, partNameId } from '../../catalogue/parts/PartCard.tsx';
import { PartGrid } from '../../catalogue/parts/PartGrid.tsx';
import { ShowMore } from '../../platform/api/ShowMore.tsx';
import { useList } from '../../platform/api/use-list.ts';
import { keepPlace } from '../../platform/browser/place.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { AddToBasket } from '../../selling/basket/AddToBasket.tsx';
import { choosePart } from '../../selling/purchase/chosen-part.ts';

/**
 * The fit cannot be checked for a make without a model, so the rider is taken to the catalogue's parts for
 * that make.
 */
function browseMake(fields: BikeFields): void {
  if (fields.make && !fields.model) location.assign(addressOf('/parts', fields));
}

export function HomeParts(): ReactElement {
  const bike = useChosenBike();
  const list = useList<Part>({ name: 'parts', path: `/parts?${bikeParameter(bike)}`, pageSize: 48 });
  // `useList` defers its items, so the bike is deferred too. Otherwise the old fits would briefly name the new bike.
  const fitFor = useDeferredValue(bike);
  useEffect(keepPlace, []);

  return (
    <>
      <BikeFinder action="/parts" button="Check fit" picked={fieldsOf(bike)} onPick={browseMake} />
      <p aria-live="polite" className="my-4 text-right">
        <a href={addressOf('/parts', fieldsOf(bike))} className="link inline-block py-1">
          {bike ? 'Show only the parts for my bike' : 'Filter and sort in the catalogue'}
        </a>
      </p>
      <PartGrid
        parts={list.items}
        error={list.error}
        reload={list.reload}
        card={(part) => (
          <PartCard key={part._id} part={part} fitFor={fitFor}>
            <a
              href="/purchase"
              onClick={() => choosePart(part._id)}
              aria-describedby={partNameId(part)}
              className={buttonClass({ look: canOrder(part.sellable) ? 'primary' : 'quiet', small: true })}
            >
              Buy Now
            </a>
            <AddToBasket part={part} compact describedBy={partNameId(part)} />
          </PartCard>
        )}
      />
      <ShowMore list={list} noun="parts" />
    </>
  );
}
