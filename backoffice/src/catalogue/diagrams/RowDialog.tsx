import { newDiagramItemSchema } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { PartInput } from '../parts/PartInput.tsx';
import type { ItemRow } from './drawing.ts';

const NAMES = { ref: 'Reference', name: 'A name, a number or a part', quantity: 'Quantity' };

interface Props {
  /** The row to change. Without one, a row is added. */
  row?: ItemRow;
  suggestedRef?: string;
  keep: (row: ItemRow) => void;
}

export function RowDialog({ row, suggestedRef = '', keep }: Props): ReactElement {
  const values = {
    ref: suggestedRef,
    number: '',
    name: '',
    quantity: 1,
    remark: '',
    ...row,
    partId: row?.partId ?? '',
  };
  return (
    <FormDialog
      title={row ? 'Change a row' : 'Add a row'}
      submit={row ? 'Change' : 'Add'}
      schema={newDiagramItemSchema}
      names={NAMES}
      values={values}
      save={async (entered) => keep(entered)}
    >
      <InputRow min={110}>
        <TextInput source="ref" label="Reference" autoComplete="off" />
        <FigureInput source="quantity" label="Quantity" />
      </InputRow>
      <TextInput source="number" label="Part number" autoComplete="off" autoFocus={!row} />
      <TextInput source="name" label="Name in the list" autoComplete="off" />
      <TextInput source="remark" label="Remark (optional)" autoComplete="off" />
      <PartInput
        source="partId"
        label="Your part (optional)"
        helperText="Left empty, it is whichever of your parts has the number, today or later."
      />
    </FormDialog>
  );
}
