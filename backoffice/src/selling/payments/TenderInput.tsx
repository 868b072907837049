import { TENDER_LABELS } from '@motorcycle-parts/shared/selling/payments/tenders';
import type { ReactElement } from 'react';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';

/** Holds a tender, or '' for none. */
export function TenderInput({ label, none }: { label: string; none: string }): ReactElement {
  return (
    <NativeSelectInput
      source="tender"
      label={label}
      choices={TENDER_LABELS}
      emptyText={none}
      helperText="For the day's takings"
    />
  );
}
