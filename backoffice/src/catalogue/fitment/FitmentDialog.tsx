import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { Detail } from '../../platform/display/Detail.tsx';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { atMost, between, optional } from '../../platform/forms/validators.ts';
import { BikeNameField } from './BikeNameField.tsx';
import { rowKey } from './fitment-rows.ts';

type Values = Record<keyof Fitment, string>;

interface Props {
  rows: Fitment[];
  /** The row to change. Without one, a row is added. */
  row?: Fitment;
  keep: (row: Fitment) => void;
  close: () => void;
}

const year = optional(between(LIMITS.firstYear, LIMITS.lastYear));

function yearOf(text: string): number | null {
  return text.trim() ? Number(text) : null;
}

export function FitmentDialog({ rows, row, keep, close }: Props): ReactElement {
  const values: Values = {
    // Bikes are mostly entered make by make.
    make: (row ?? rows.at(-1))?.make ?? '',
    model: row?.model ?? '',
    yearFrom: String(row?.yearFrom ?? ''),
    yearTo: String(row?.yearTo ?? ''),
    note: row?.note ?? '',
  };

  async function save({ make, model, yearFrom, yearTo, note }: Values): Promise<void> {
    const years = { yearFrom: yearOf(yearFrom), yearTo: yearOf(yearTo) };
    if (years.yearFrom && years.yearTo && years.yearTo < years.yearFrom) {
      throw new Error('The last year must not be before the first.');
    }
    const entered = { make: make.trim(), model: model.trim(), ...years, note: note.trim() };
    const key = rowKey(entered);
    if (key !== (row && rowKey(row)) && rows.some((other) => rowKey(other) === key)) {
      throw new Error('This bike is already listed, with the same years and note.');
    }
    keep(entered);
    close();
  }

  return (
    <FormDialog
      title={row ? 'Change a bike' : 'Add a bike'}
      submit={row ? 'Change' : 'Add'}
      values={values}
      save={save}
      close={close}
    >
      <BikeNameField source="make" rows={rows} autoFocus={!values.make} />
      <BikeNameField source="model" rows={rows} autoFocus={Boolean(values.make)} />
      <div>
        <FieldRow min={110}>
          <Field source="yearFrom" label="First year" placeholder="Any" keyboard="numeric" validate={year} />
          <Field source="yearTo" label="Last year" placeholder="Any" keyboard="numeric" validate={year} />
        </FieldRow>
        <Detail>Leave the last year empty if it still fits new bikes.</Detail>
      </div>
      <Field
        source="note"
        label="Note (optional)"
        helperText="A condition that riders see, such as “front, ABS only”"
        validate={atMost(LIMITS.note)}
      />
    </FormDialog>
  );
}
