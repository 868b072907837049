import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns } from '../../platform/layout/Section.tsx';
import { ExportSection } from './ExportSection.tsx';
import { ImportReview } from './ImportReview.tsx';
import { RecentImports } from './RecentImports.tsx';
import { UploadSection } from './UploadSection.tsx';

export function ImportPage(): ReactElement {
  const id = useSearchParams()[0].get('id');
  if (id) return <ImportReview key={id} id={id} />;
  return (
    <Page
      title="Import and export"
      summary="Bring in the file that you already have. Nothing changes until you have seen the preview."
    >
      <Columns side={<ExportSection />}>
        <UploadSection />
        <RecentImports />
      </Columns>
    </Page>
  );
}
