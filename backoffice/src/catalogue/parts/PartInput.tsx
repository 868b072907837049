import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part, PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { z } from 'zod';
import type { Row } from '../../platform/api/data-provider.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';

interface Props {
  source: string;
  label: string;
  helperText?: string;
  /** The id of a part that cannot be picked. */
  except?: string;
  autoFocus?: boolean;
  onPick?: (part?: Row<Part>) => void;
}

/** Holds the id of another part, hidden or not. */
export function PartInput({ except, ...input }: Props): ReactElement {
  return (
    <LookupInput<Row<Part>>
      reference="parts"
      placeholder="Search by name or number"
      detail={({ sku, brand, hidden, sample }) =>
        [sku, brand, hidden && 'hidden', sample && 'sample'].filter(Boolean).join(' · ')
      }
      getOptionDisabled={({ id }) => id === except}
      {...input}
    />
  );
}

const copySchema = z.object({ from: id });

type CopyProps = Pick<Props, 'except'> & { add: (rows: Fitment[]) => void };

export function CopyFitmentDialog({ except, add }: CopyProps): ReactElement {
  const provider = useDataProvider();

  async function save({ from }: { from: string }): Promise<void> {
    const { name, fitment } = (await provider.getOne<Row<PartDetail>>('parts', { id: from })).data;
    if (fitment.length === 0) throw new Error(`${name} lists no bikes.`);
    add(fitment);
  }

  return (
    <FormDialog
      title="Copy fitment"
      submit="Copy"
      schema={copySchema}
      names={{ from: 'A part' }}
      values={{ from: '' }}
      save={save}
    >
      <Typography>The other part’s bikes are added to this one’s, with their years and notes.</Typography>
      <PartInput autoFocus source="from" label="Copy from" except={except} />
    </FormDialog>
  );
}
