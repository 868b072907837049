import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Notice, OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { ApplySection } from './ApplySection.tsx';
import { ColumnsSection } from './ColumnsSection.tsx';
import { EncodingSection } from './EncodingSection.tsx';
import { NewerSection } from './NewerSection.tsx';
import { PreviewRows } from './PreviewRows.tsx';
import { Questions } from './Questions.tsx';
import { ImportStatus } from './RecentImports.tsx';
import { importPath, useImport, usePreviewAgain } from './use-import.ts';

const DISCARD = {
  title: 'Discard this file?',
  text: 'Its preview and your answers are deleted. No part changes.',
  yes: 'Discard file',
};

const STOP = {
  title: 'Stop importing?',
  text: 'The parts that are done keep their changes. Importing the file again does the rest.',
  yes: 'Stop',
  no: 'Keep importing',
};

function Unreadable({ record }: { record: Import }): ReactElement {
  const again = usePreviewAgain(record);
  return (
    <Card>
      <Notice title="This file could not be imported" text={record.error}>
        <Button component={Link} to="/import" variant="contained">
          Choose another file
        </Button>
        {record.progress === 0 && Object.keys(record.answers).length > 0 && (
          <Button color="secondary" loading={again.isPending} onClick={() => again.mutate({})}>
            Try without my answers
          </Button>
        )}
      </Notice>
    </Card>
  );
}

function Stage({ record }: { record: Import }): ReactElement {
  if (record.status === 'failed') return <Unreadable record={record} />;
  if (record.status === 'reading') {
    return (
      <Section title="Reading the file" hint="The shop stays open meanwhile, and nothing changes yet.">
        <LinearProgress aria-label="Reading the file" />
      </Section>
    );
  }
  return (
    <Columns side={record.layouts.length > 0 && <ColumnsSection record={record} />}>
      <EncodingSection record={record} />
      {record.status === 'asking' ? <Questions record={record} /> : <ApplySection record={record} />}
      {record.status === 'ready' && <NewerSection record={record} />}
      {(record.status === 'ready' || record.status === 'done') && <PreviewRows record={record} />}
    </Columns>
  );
}

export function ImportReview({ id }: { id: string }): ReactElement {
  const query = useImport(id);
  const record = query.data;
  const isApplying = record?.status === 'applying';
  const summary = record && (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
      <Box sx={{ overflowWrap: 'anywhere' }}>{record.fileName}</Box>
      <span role="status">
        <ImportStatus status={record.status} />
      </span>
    </Stack>
  );
  const discard = record && record.status !== 'done' && (
    <ActionButton
      run={() => api(importPath(id), { method: 'DELETE' })}
      done={isApplying ? 'Import stopped' : 'File discarded'}
      next="/import"
      confirm={isApplying ? STOP : DISCARD}
    >
      {isApplying ? 'Stop' : 'Discard'}
    </ActionButton>
  );
  return (
    <Page
      title="Import"
      parent={{ to: '/import', label: 'Import and export' }}
      summary={summary}
      actions={discard}
    >
      {record && <OutOfDate query={query} />}
      {record ? <Stage record={record} /> : <Pending query={query} />}
    </Page>
  );
}
