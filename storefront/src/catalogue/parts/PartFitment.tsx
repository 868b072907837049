import { bikeKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import { fitOf } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fitment, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';
import { type BikeFields, fieldsOf } from '../fitment/bike-address.ts';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { FitmentTable } from '../fitment/FitmentTable.tsx';
import { BikeFinder } from '../garage/BikeFinder.tsx';
import { useChosenBike } from '../garage/use-garage.ts';
import { putBikeInAddress } from './part-page-bike.ts';

/** What the server rendered the page from. */
interface Props {
  path: string;
  fitment: Fitment[];
  universal: boolean;
  bike: KnownBike | null;
  /** Without JavaScript the make, model and year are each sent in turn, so this may be a make alone. */
  picked: BikeFields;
  /** Null if the picker has to fetch them. */
  choices: BikeChoices | null;
}

/** A part's picker, verdict and table, which all follow the chosen bike. */
export function PartFitment({ path, fitment, universal, ...rendered }: Props): ReactElement {
  const bike = useChosenBike(rendered.bike);
  const unchanged = (bike && bikeKey(bike)) === (rendered.bike && bikeKey(rendered.bike));

  return (
    <>
      <BikeFinder
        action={path}
        button="Check fit"
        picked={unchanged ? rendered.picked : fieldsOf(bike)}
        choices={rendered.choices ? { fields: rendered.picked, data: rendered.choices } : undefined}
        onPick={putBikeInAddress}
      />
      <div aria-live="polite">
        {bike && <FitBadge fit={fitOf({ universal, fitment }, bike)} bike={bike} className="mt-6 text-lg" />}
      </div>
      {universal && <p className="mt-6 text-lg">This part is universal: it is not made for one model.</p>}
      {!universal && fitment.length === 0 && (
        <p className="mt-6 text-lg">
          We have no fitment data for this part. Compare its numbers with your old part before you order.
        </p>
      )}
      {fitment.length > 0 && <FitmentTable rows={fitment} bike={bike} />}
    </>
  );
}
