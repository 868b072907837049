import type {
  DiagramReport,
  SheetPicture,
} from '@motorcycle-parts/shared/office/diagram-imports/diagram-import-schemas';
import { LIST_LIMITS, LIST_TOO_LARGE } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { Alert, Button } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Panel, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { ListedRows } from '../list-imports/ListedRows.tsx';
import { EncodingSelect, ReportNotes, reportHeading } from '../list-imports/report-parts.tsx';

interface Props {
  file: File;
  pictures: SheetPicture[];
  onCopy: (links: string[]) => void;
}

/** The shop keeps no preview, so the sheet is sent again to import it. */
export function SheetPreview({ file, pictures, onCopy }: Props): ReactElement {
  const provider = useDataProvider();
  const queryClient = useQueryClient();
  const [report, setReport] = useState<DiagramReport>();

  const { mutate, isPending, error } = useMutation({
    async mutationFn(query: Record<string, string>): Promise<DiagramReport> {
      if (file.size > LIST_LIMITS.fileBytes) throw new Error(LIST_TOO_LARGE);
      const data = new FormData();
      data.set('pictures', JSON.stringify(pictures));
      data.set('file', file);
      return (await provider.create(`diagram-imports?${new URLSearchParams(query)}`, { data })).data;
    },
    onSuccess(answer) {
      setReport(answer);
      queryClient.removeQueries({ queryKey: ['diagrams'] });
    },
  });
  useEffect(() => mutate({}), [mutate]);

  const failure = error && <Alert severity="error">{error.message}</Alert>;
  if (!report) return failure || <Loading />;
  const { applied, counts, encoding, links, notes } = report;
  const [title, hint] = reportHeading(report, 'diagram');
  const hosts = [...new Set(links.map((link) => new URL(link).host))];
  return (
    <>
      <Section title={title} hint={hint.replace('refused row', 'refused diagram')}>
        {encoding && !applied && (
          <EncodingSelect
            encoding={encoding}
            disabled={isPending}
            onChange={(name) => mutate({ encoding: name })}
          />
        )}
        {links.length > 0 && !applied && (
          <Panel>
            Pictures that are links load from {hosts.join(', ')}, and vanish if they are removed there.
            <Button size="small" onClick={() => onCopy(links)}>
              Copy the pictures into this shop
            </Button>
          </Panel>
        )}
        {failure}
        {applied && (
          <Button variant="contained" component={RouterLink} to="/diagrams">
            View diagrams
          </Button>
        )}
        {!applied && counts.create + counts.update > 0 && (
          <Button
            variant="contained"
            loading={isPending}
            onClick={() => mutate({ apply: 'true', ...(encoding && { encoding: encoding.name }) })}
          >
            Import
          </Button>
        )}
      </Section>
      <ReportNotes notes={notes} />
      <ListedRows report={report} heading="Diagram" />
    </>
  );
}
