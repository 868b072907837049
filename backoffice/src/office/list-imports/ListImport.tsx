import {
  LIST_LIMITS,
  LIST_TOO_LARGE,
  type ListReport,
} from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Entries } from '../../platform/display/Entries.tsx';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { ListedRows } from './ListedRows.tsx';
import { EncodingSelect, ReportNotes, reportHeading } from './report-parts.tsx';

export interface ListKind {
  resource: string;
  /** What one row is, such as `customer`. */
  noun: string;
  /** Above the column of rows. */
  heading: string;
  /** Headings with their texts, below the drop zone. */
  facts: [string, string][];
  /** Where the imported rows can be seen. */
  list: { to: string; label: string };
}

interface Upload {
  body: FormData;
  report: ListReport;
}

function Preview({
  kind,
  upload,
  onLeave,
}: {
  kind: ListKind;
  upload: Upload;
  onLeave: () => void;
}): ReactElement {
  const provider = useDataProvider();
  const [report, setReport] = useState(upload.report);
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (query: Record<string, string>) =>
      (await provider.create(`${kind.resource}?${new URLSearchParams(query)}`, { data: upload.body })).data,
    onSuccess: setReport,
  });
  const { applied, counts, encoding, notes } = report;
  const [title, hint] = reportHeading(report, kind.noun);
  const apply = (): void => mutate({ apply: 'true', ...(encoding && { encoding: encoding.name }) });

  return (
    <Stack sx={{ gap: 2 }}>
      <Section title={title} hint={`${(upload.body.get('file') as File).name}. ${hint}`}>
        {encoding && !applied && (
          <EncodingSelect
            encoding={encoding}
            disabled={isPending}
            onChange={(name) => mutate({ encoding: name })}
          />
        )}
        {error && <Alert severity="error">{error.message}</Alert>}
        <Wrap>
          {applied && (
            <Button variant="contained" component={RouterLink} to={kind.list.to}>
              {kind.list.label}
            </Button>
          )}
          {!applied && counts.create + counts.update > 0 && (
            <Button variant="contained" loading={isPending} onClick={apply}>
              Import
            </Button>
          )}
          <Button onClick={onLeave}>Choose another file</Button>
        </Wrap>
      </Section>
      <ReportNotes notes={notes} />
      <ListedRows report={report} heading={kind.heading} />
    </Stack>
  );
}

/** Uploads a file of customers or redirects, shows its preview, and imports it. */
export function ListImport({ kind }: { kind: ListKind }): ReactNode {
  const [upload, setUpload] = useState<Upload>();
  if (upload) return <Preview kind={kind} upload={upload} onLeave={() => setUpload(undefined)} />;
  return (
    <Section title={`Import ${kind.noun}s`} hint="Nothing changes until you have seen the preview.">
      <DropZone<ListReport>
        create={kind.resource}
        field="file"
        maxBytes={LIST_LIMITS.fileBytes}
        tooLarge={LIST_TOO_LARGE}
        picture={<UploadIcon fontSize="large" color="action" />}
        label="Choose or drop a file"
        hint={`CSV, TSV, .xlsx or .xls, up to ${LIST_LIMITS.fileBytes / 1024 / 1024} MB and ${counted(LIST_LIMITS.rows, 'row')}`}
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        onUploaded={(report, body) => setUpload({ report, body })}
      />
      <Entries paired items={kind.facts} entry={([title, detail]) => ({ key: title, title, detail })} />
    </Section>
  );
}
