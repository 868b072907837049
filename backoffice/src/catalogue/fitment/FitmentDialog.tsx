import { type Fitment, newFitmentSchema } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Detail } from '../../platform/display/Detail.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { BikeNameInput } from './BikeNameInput.tsx';
import { rowKey } from './fitment-rows.ts';

interface Props {
  rows: Fitment[];
  /** The row to change. Without one, a row is added. */
  row?: Fitment;
  keep: (row: Fitment) => void;
}

const NAMES = { make: 'Make', model: 'Model', yearFrom: 'the first year' };

export function FitmentDialog({ rows, row, keep }: Props): ReactElement {
  // Bikes are mostly entered make by make.
  const values = row ?? { make: rows.at(-1)?.make ?? '', model: '', yearFrom: null, yearTo: null, note: '' };

  async function save(entered: Fitment): Promise<void> {
    const key = rowKey(entered);
    if (key !== (row && rowKey(row)) && rows.some((other) => rowKey(other) === key)) {
      throw new Error('This bike is already listed, with the same years and note.');
    }
    keep(entered);
  }

  return (
    <FormDialog
      title={row ? 'Change a bike' : 'Add a bike'}
      submit={row ? 'Change' : 'Add'}
      schema={newFitmentSchema}
      names={NAMES}
      values={values}
      save={save}
    >
      <BikeNameInput source="make" rows={rows} autoFocus={!values.make} />
      <BikeNameInput source="model" rows={rows} autoFocus={Boolean(values.make)} />
      <div>
        <InputRow min={110}>
          <FigureInput source="yearFrom" label="First year" placeholder="Any" />
          <FigureInput source="yearTo" label="Last year" placeholder="Any" />
        </InputRow>
        <Detail>Leave the last year empty if it still fits new bikes.</Detail>
      </div>
      <TextInput
        source="note"
        label="Note (optional)"
        helperText="A condition that riders see, such as “front, ABS only”"
      />
    </FormDialog>
  );
}
