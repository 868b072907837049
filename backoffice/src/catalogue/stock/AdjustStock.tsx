import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  type Adjustment,
  adjustmentSchema,
  type StockLevel,
} from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { type FieldValues, useWatch } from 'react-hook-form';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { type Described, FigureInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';

const BLANK = { kind: 'add', units: '', reason: '' };

type Values = typeof BLANK;

const KINDS: Described[] = [
  { id: 'add', name: 'Add', text: 'A delivery came in, or some turned up.' },
  { id: 'take', name: 'Take off', text: 'Damaged, lost or used in the workshop.' },
  { id: 'count', name: 'Counted total', text: 'All that is on the shelf, reserved units too.' },
];

function toAdjustment({ kind, units, reason }: Values): Adjustment {
  const number = Number(units);
  return kind === 'count' ? { count: number, reason } : { change: kind === 'add' ? number : -number, reason };
}

function UnitsInput({ onHand }: { onHand: number }): ReactElement {
  const values = useWatch() as Values;
  const problem = follows(wholeNumber(values.kind === 'count' ? 0 : 1, LIMITS.quantity));
  const { count, change = 0 } = toAdjustment(values);
  const after = count ?? onHand + change;
  const outcome = problem(values.units) || after < 0 ? '' : `, and will hold ${after}`;
  const isOnShelf = (units: string, { kind }: FieldValues): string | undefined =>
    kind === 'take' && Number(units) > onHand ? `The shelf holds only ${onHand}.` : undefined;
  return (
    <FigureInput
      source="units"
      label="Units"
      helperText={`The shelf holds ${onHand}${outcome}.`}
      validate={[problem, isOnShelf]}
    />
  );
}

export function AdjustStock({ part: { _id, onHand = 0 } }: { part: Part }): ReactElement {
  return (
    <FormDialog
      title="Adjust stock"
      submit="Adjust"
      schema={adjustmentSchema}
      names={{ reason: 'Reason' }}
      values={BLANK}
      transform={toAdjustment}
      create={`parts/${_id}/stock`}
      once={() => ['stock', _id]}
      done={(level: StockLevel) => `The shelf now holds ${level.onHand}`}
    >
      <RadioInput source="kind" label="What happened" choices={KINDS} />
      <UnitsInput onHand={onHand} />
      <TextInput source="reason" label="Reason" helperText="Kept in the stock history, with your name" />
    </FormDialog>
  );
}
