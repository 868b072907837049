import type { ComponentProps, ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { Section } from '../../platform/layout/Section.tsx';
import { BikesInput } from './BikesInput.tsx';
import { FlagNotices } from './FitmentFlags.tsx';

interface Props extends ComponentProps<typeof BikesInput> {
  /** A new part has none. */
  partId?: string;
}

export function FitmentSection({ partId, copyDialog }: Props): ReactElement {
  return (
    <Section title="Fitment" hint="Optional. Riders who choose their bike see whether this part fits it.">
      {partId && <FlagNotices partId={partId} />}
      <BooleanInput
        source="universal"
        label="Universal"
        helperText="It suits any bike, as a helmet or a tool does."
      />
      <BikesInput copyDialog={copyDialog} />
    </Section>
  );
}
