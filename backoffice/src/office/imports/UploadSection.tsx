import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { counted } from '../../platform/display/figures.ts';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import type { ImportProvider } from './import-provider.ts';

const KINDS = [
  ["Another shop's export", 'From Shopify, WooCommerce, Magento or PrestaShop, as it comes.'],
  ["Supplier's list", 'Columns are guessed, and your corrections are remembered.'],
  ['Stock or price list', 'A SKU and one more column are enough.'],
  ['Fitment or cross-references', 'SKU with make, model and years, or with OEM numbers.'],
];

export function UploadSection(): ReactElement {
  const provider = useDataProvider<ImportProvider>();
  const navigate = useNavigate();
  const send = useSendOnce('import');
  const upload = useMutation({
    async mutationFn(file: File) {
      if (file.size > IMPORT_LIMITS.fileBytes) throw new Error(FILE_TOO_LARGE);
      return send([file.name], (headers) => provider.uploadImport(file, headers));
    },
  });

  return (
    <Section title="Import a file">
      <DropZone
        picture={<UploadIcon fontSize="large" color="action" />}
        label="Choose or drop a file"
        hint={`CSV, TSV, .xlsx or .xls, up to ${IMPORT_LIMITS.fileBytes / 1024 / 1024} MB and ${counted(IMPORT_LIMITS.rows, 'row')}`}
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.xml"
        busy={upload.isPending}
        onFile={(file) =>
          upload.mutate(file, { onSuccess: ({ answer }) => navigate(`/import?id=${answer._id}`) })
        }
      />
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
