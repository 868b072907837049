import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import AddIcon from '@mui/icons-material/Add';
import CopyIcon from '@mui/icons-material/ContentCopy';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useMemo, useState } from 'react';
import { useController } from 'react-hook-form';
import { counted } from '../../platform/display/counted.ts';
import { CheckField } from '../../platform/forms/Options.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { CopyFitmentDialog } from './CopyFitmentDialog.tsx';
import { FitmentDialog } from './FitmentDialog.tsx';
import { FitmentList, type ListView } from './FitmentList.tsx';
import { distinctRows, rowKey } from './fitment-rows.ts';

const PLAIN = { variant: 'outlined', color: 'secondary' } as const;

export function FitmentSection({ partId }: { partId?: string }): ReactElement {
  const { value, onChange } = useController({ name: 'fitment' }).field;
  const rows = useMemo((): Fitment[] => JSON.parse(value), [value]);
  const [view, setView] = useState<ListView>({ search: '', page: 1 });
  const [open, setOpen] = useState<'add' | 'copy' | Fitment>();
  const close = (): void => setOpen(undefined);
  const setRows = (next: Fitment[]): void => onChange(JSON.stringify(next));

  function add(more: Fitment[]): void {
    setRows(distinctRows([...rows, ...more]));
    setView({ search: '', page: Number.POSITIVE_INFINITY });
  }

  function replace(old: Fitment, next: Fitment): void {
    setRows(distinctRows(rows.map((row) => (rowKey(row) === rowKey(old) ? next : row))));
  }

  return (
    <Section title="Fitment" hint="Optional. Riders who choose their bike see whether this part fits it.">
      <CheckField
        source="universal"
        label="Universal"
        text="It suits any bike, as a helmet or a tool does."
      />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography role="status" color="textSecondary" sx={{ flex: { xs: '1 0 100%', sm: 1 } }}>
          {rows.length > 0 ? `${counted(rows.length, 'bike')} listed` : 'No bikes listed'}
        </Typography>
        <Button {...PLAIN} startIcon={<AddIcon />} onClick={() => setOpen('add')}>
          Add a bike
        </Button>
        <Button {...PLAIN} startIcon={<CopyIcon />} onClick={() => setOpen('copy')}>
          Copy from a part
        </Button>
      </Stack>
      {rows.length > 0 && (
        <FitmentList
          rows={rows}
          view={view}
          setView={setView}
          edit={setOpen}
          remove={(gone) => setRows(rows.filter((row) => row !== gone))}
        />
      )}
      {open === 'copy' && <CopyFitmentDialog partId={partId} add={add} close={close} />}
      {open === 'add' && <FitmentDialog rows={rows} keep={(row) => add([row])} close={close} />}
      {typeof open === 'object' && (
        <FitmentDialog rows={rows} row={open} keep={(row) => replace(open, row)} close={close} />
      )}
    </Section>
  );
}
