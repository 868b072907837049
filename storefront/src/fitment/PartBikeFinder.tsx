import type { BikeChoices } from '@motorcycle-parts/shared/fitment/bike-choice-schemas';
import type { ReactElement } from 'react';
import { BikeFinder } from './BikeFinder.tsx';
import { addressOf, type BikeFields } from './bike-address.ts';
import { choicesPath } from './choices-path.ts';

interface Props {
  path: string;
  picked: BikeFields;
  choices: BikeChoices;
}

/** Loads a part's page afresh for another bike, so that the verdict and the table agree. */
export function PartBikeFinder({ path, picked, choices }: Props): ReactElement {
  function show(fields: BikeFields): void {
    if (fields.model || !fields.make) location.assign(addressOf(path, fields));
  }

  return (
    <BikeFinder
      action={path}
      button="Check fit"
      picked={picked}
      choices={{ path: choicesPath(picked), data: choices }}
      onPick={show}
    />
  );
}
