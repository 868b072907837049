import type { ExportContent } from '@motorcycle-parts/shared/office/imports/import-fields';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../platform/actions/DownloadButton.tsx';
import { Section } from '../../platform/layout/Section.tsx';

const LABELS: Record<ExportContent, string> = {
  parts: 'Parts',
  numbers: 'Other numbers',
  fitment: 'Fitment',
};

export function ExportSection(): ReactElement {
  return (
    <Section
      title="Export"
      hint="Edit an export in a spreadsheet and import it again: only what you changed will change."
    >
      <Stack sx={{ gap: 1, '& button': { justifyContent: 'flex-start' } }}>
        <DownloadButton path="/export?format=xlsx">Whole catalogue (.xlsx)</DownloadButton>
        {Object.entries(LABELS).map(([content, label]) => (
          <DownloadButton key={content} path={`/export?content=${content}`}>
            {label} (CSV)
          </DownloadButton>
        ))}
      </Stack>
    </Section>
  );
}
