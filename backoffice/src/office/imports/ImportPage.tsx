import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ImportReview } from './ImportReview.tsx';
import { ImportUpload } from './ImportUpload.tsx';
import { RecentImports } from './RecentImports.tsx';

const KINDS: [string, string][] = [
  ["Another shop's export", 'From Shopify, WooCommerce, Magento or PrestaShop, as it comes.'],
  ["Supplier's list", 'Columns are guessed, and your corrections are remembered.'],
  ['Stock or price list', 'A SKU and one more column are enough.'],
  ['Fitment or cross-references', 'SKU with make, model and years, or with OEM numbers.'],
];

function UploadSection(): ReactElement {
  return (
    <Section title="Import a file">
      <ImportUpload />
      <Entries paired items={KINDS} entry={([title, detail]) => ({ key: title, title, detail })} />
      <Detail>
        Exploded diagrams have <Link to="/diagrams/import">an import of their own</Link>.
      </Detail>
    </Section>
  );
}

const EXPORTS = {
  'Whole catalogue (.xlsx)': 'format=xlsx',
  'Parts (CSV)': 'content=parts',
  'Other numbers (CSV)': 'content=numbers',
  'Fitment (CSV)': 'content=fitment',
};

const exportSection = (
  <Section
    title="Export"
    hint="Edit an export in a spreadsheet and import it again: only what you changed will change."
  >
    <Stack sx={{ gap: 1, '& button': { justifyContent: 'flex-start' } }}>
      {Object.entries(EXPORTS).map(([label, query]) => (
        <DownloadButton label={label} key={label} path={`/export?${query}`} />
      ))}
    </Stack>
  </Section>
);

export function ImportPage(): ReactElement {
  const id = useSearchParams()[0].get('id');
  if (id) return <ImportReview key={id} id={id} />;
  return (
    <Page
      title="Import and export"
      summary="Bring in the file that you already have. Nothing changes until you have seen the preview."
    >
      <Columns side={exportSection}>
        <UploadSection />
        <RecentImports />
      </Columns>
    </Page>
  );
}
