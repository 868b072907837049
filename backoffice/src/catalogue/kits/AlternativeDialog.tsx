import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import { type KitChoice, newChoiceSchema } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { PartInput } from '../parts/PartInput.tsx';
import type { LineValues } from './kit-values.ts';

interface Props {
  line: LineValues;
  name: string;
  add: (alternative: KitChoice) => void;
}

export function AlternativeDialog({ line, name, add }: Props): ReactElement {
  async function save(alternative: KitChoice): Promise<void> {
    if (partIdsOf([line]).includes(alternative.partId)) throw new Error('This line has that part already.');
    add(alternative);
  }

  return (
    <FormDialog
      title="Add an alternative"
      submit="Add"
      schema={newChoiceSchema}
      names={{ partId: 'A part' }}
      values={{ partId: '', quantity: line.quantity }}
      save={save}
    >
      <Typography>Riders may take it instead of {name}.</Typography>
      <PartInput autoFocus source="partId" label="Part" except={line.partId} />
      <FigureInput
        source="quantity"
        label="Quantity"
        helperText="One 4-litre can may stand for four litres."
      />
    </FormDialog>
  );
}
