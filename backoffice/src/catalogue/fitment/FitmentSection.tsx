import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import AddIcon from '@mui/icons-material/Add';
import CopyIcon from '@mui/icons-material/ContentCopy';
import { Alert, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { BooleanInput } from 'react-admin';
import { useController } from 'react-hook-form';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { counted } from '../../platform/display/figures.ts';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { FitmentDialog } from './FitmentDialog.tsx';
import { FitmentList, type ListView } from './FitmentList.tsx';
import { distinctRows } from './fitment-rows.ts';

/** `copyDialog` is the dialog that adds another part's bikes. */
export function FitmentSection({
  copyDialog,
}: {
  copyDialog: (add: (rows: Fitment[]) => void) => ReactNode;
}): ReactElement {
  const { field, fieldState } = useController({ name: 'fitment' });
  const rows = useMemo((): Fitment[] => JSON.parse(field.value), [field.value]);
  const [view, setView] = useState<ListView>({ search: '', page: 1 });
  const setRows = (next: Fitment[]): void => field.onChange(JSON.stringify(next));

  function add(more: Fitment[]): void {
    setRows(distinctRows([...rows, ...more]));
    setView({ search: '', page: Number.POSITIVE_INFINITY });
  }

  return (
    <Section title="Fitment" hint="Optional. Riders who choose their bike see whether this part fits it.">
      <BooleanInput
        source="universal"
        label="Universal"
        helperText="It suits any bike, as a helmet or a tool does."
      />
      <Wrap>
        <Typography role="status" color="textSecondary" sx={{ flex: { xs: '1 0 100%', sm: 1 } }}>
          {rows.length > 0 ? `${counted(rows.length, 'bike')} listed` : 'No bikes listed'}
        </Typography>
        <DialogButton label="Add a bike" startIcon={<AddIcon />}>
          <FitmentDialog rows={rows} keep={(row) => add([row])} />
        </DialogButton>
        <DialogButton label="Copy from a part" startIcon={<CopyIcon />}>
          {copyDialog(add)}
        </DialogButton>
      </Wrap>
      {fieldState.error && <Alert severity="error">{fieldState.error.message}</Alert>}
      {rows.length > 0 && <FitmentList rows={rows} setRows={setRows} view={view} setView={setView} />}
    </Section>
  );
}
