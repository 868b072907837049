import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Field } from '../../platform/forms/Field.tsx';
import { RadioField } from '../../platform/forms/Options.tsx';
import { atMost, filled, quantity, VALUE_REQUIRED } from '../../platform/forms/validators.ts';

export interface AdjustmentValues {
  kind: 'add' | 'take' | 'count';
  units: string;
  reason: string;
}

const KINDS = [
  { value: 'add', label: 'Add', text: 'A delivery came in, or some turned up.' },
  { value: 'take', label: 'Take off', text: 'Damaged, lost or used in the workshop.' },
  { value: 'count', label: 'Counted total', text: 'All that is on the shelf, reserved units too.' },
];

export function AdjustmentInputs({ onHand }: { onHand: number }): ReactElement {
  const [kind, units] = useWatch<AdjustmentValues, ['kind', 'units']>({ name: ['kind', 'units'] });
  const after = { add: onHand + Number(units), take: onHand - Number(units), count: Number(units) }[kind];
  const outcome = quantity(units) || after < 0 ? '' : `, and will hold ${after}`;

  return (
    <>
      <RadioField source="kind" label="What happened" options={KINDS} />
      <Field
        source="units"
        label="Units"
        keyboard="numeric"
        helperText={`The shelf holds ${onHand}${outcome}.`}
        validate={[filled(VALUE_REQUIRED), quantity]}
      />
      <Field
        source="reason"
        label="Reason"
        helperText="Kept in the stock history, with your name"
        validate={[filled('Reason is Required'), atMost(LIMITS.note)]}
      />
    </>
  );
}
