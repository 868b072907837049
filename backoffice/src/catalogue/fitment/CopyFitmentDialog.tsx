import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { PartField } from '../parts/PartField.tsx';
import { readPart } from '../parts/read-part.ts';

interface Props {
  partId?: string;
  add: (rows: Fitment[]) => void;
  close: () => void;
}

export function CopyFitmentDialog({ partId, add, close }: Props): ReactElement {
  async function save({ from }: { from: string }): Promise<void> {
    if (!from) throw new Error('Choose the part to copy from.');
    const { name, fitment } = await readPart(from);
    if (fitment.length === 0) throw new Error(`${name} lists no bikes.`);
    add(fitment);
    close();
  }

  return (
    <FormDialog title="Copy fitment" submit="Copy" values={{ from: '' }} save={save} close={close}>
      <Typography>The other part’s bikes are added to this one’s, with their years and notes.</Typography>
      <PartField autoFocus source="from" label="Copy from" except={partId} />
    </FormDialog>
  );
}
