import { api } from '@motorcycle-parts/shared/api/client';
import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/imports/import-limits';
import type { Import } from '@motorcycle-parts/shared/imports/import-schemas';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { Section } from '../layout/Section.tsx';
import { COLOURS } from '../theme/colours.ts';
import { counted, importAddress } from './use-import.ts';

const KINDS = [
  ['Shopify or WooCommerce export', 'As it comes. Sizes and colours arrive as families.'],
  ["Supplier's list", 'Columns are guessed, and your corrections are remembered.'],
  ['Stock or price list', 'A SKU and one more column are enough.'],
  ['Fitment or cross-references', 'SKU with make, model and years, or with OEM numbers.'],
];

// The unseen file input covers the frame, so a click, a key and a dropped file all reach it.
const frame = {
  position: 'relative',
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
  gap: 0.5,
  minHeight: 190,
  p: 2,
  border: `1px dashed ${COLOURS.midSteel}`,
  borderRadius: 1,
  bgcolor: 'background.default',
  '&:hover, &.over': { borderColor: 'primary.main' },
  '&.over': { borderStyle: 'solid' },
  '&:has(:focus-visible)': { outline: `2px solid ${COLOURS.racing}`, outlineOffset: 2 },
  '& input': { position: 'absolute', inset: 0, width: '100%', height: '100%', opacity: 0, cursor: 'pointer' },
};

async function uploadFile(file: File): Promise<Import> {
  if (file.size > IMPORT_LIMITS.fileBytes) throw new Error(FILE_TOO_LARGE);
  const body = new FormData();
  body.set('file', file);
  return api('/imports', { method: 'POST', body });
}

export function UploadSection(): ReactElement {
  const navigate = useNavigate();
  const [isOver, setOver] = useState(false);
  const upload = useMutation({ mutationFn: uploadFile });

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file && !upload.isPending)
      upload.mutate(file, { onSuccess: (record) => navigate(importAddress(record)) });
    // Otherwise the same file could not be tried again.
    target.value = '';
  }

  return (
    <Section title="Import a file">
      <Stack component="label" sx={frame} className={isOver ? 'over' : undefined}>
        {upload.isPending ? (
          <CircularProgress size={35} aria-label="Uploading" />
        ) : (
          <UploadIcon fontSize="large" color="action" />
        )}
        <Typography color="primary" variant="button" sx={{ mt: 0.5, fontSize: '1.0625rem' }}>
          Choose or drop a file
        </Typography>
        <Typography variant="body2" color="textSecondary" component="span">
          CSV, TSV, .xlsx or .xls, up to {IMPORT_LIMITS.fileBytes / 1024 / 1024} MB and{' '}
          {counted(IMPORT_LIMITS.rows, 'row')}
        </Typography>
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
          onChange={choose}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
        />
      </Stack>
      {upload.error && (
        <Alert severity="error">
          {upload.variables?.name} was not uploaded. {upload.error.message}
        </Alert>
      )}
      <Box component="dl" sx={{ m: 0, display: 'grid', gap: 2, gridTemplateColumns: { sm: '1fr 1fr' } }}>
        {KINDS.map(([kind, text]) => (
          <div key={kind}>
            <Typography component="dt" sx={{ fontWeight: 600 }}>
              {kind}
            </Typography>
            <Typography component="dd" variant="body2" color="textSecondary">
              {text}
            </Typography>
          </div>
        ))}
      </Box>
    </Section>
  );
}
