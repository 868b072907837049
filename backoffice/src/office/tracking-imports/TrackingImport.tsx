import {
  LIST_LIMITS,
  LIST_TOO_LARGE,
  type ListReport,
} from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { ListedRows } from '../list-imports/ListedRows.tsx';

const RESOURCE = 'tracking-imports';
const LABELS = { create: 'To ship', update: 'To get a number', unchanged: 'Done before', refuse: 'Skipped' };
const APPLIED_LABELS = { ...LABELS, create: 'Shipped', update: 'Number added' };

function actionOf({ create, update }: ListReport['counts']): string {
  if (update === 0) return `Ship ${counted(create, 'parcel')}`;
  const numbers = counted(update, 'number');
  return create === 0 ? `Add ${numbers}` : `Ship ${counted(create, 'parcel')} and add ${numbers}`;
}

function verdictOf({ applied, counts }: ListReport): string {
  const skipped = counts.refuse > 0 ? ` Skipped: ${counted(counts.refuse, 'row')}.` : '';
  if (applied) return `${counted(counts.create + counts.update, 'tracking number')} saved.${skipped}`;
  return `${counts.create + counts.update > 0 ? 'Nothing has changed yet.' : 'The file would change nothing.'}${skipped}`;
}

/** Uploads a carrier's list of tracking numbers, shows what it would do, and does it. */
export function TrackingImport(): ReactElement {
  const [upload, setUpload] = useState<{ body: FormData; report: ListReport }>();
  if (!upload) {
    return (
      <DropZone<ListReport>
        compact
        create={RESOURCE}
        field="file"
        maxBytes={LIST_LIMITS.fileBytes}
        tooLarge={LIST_TOO_LARGE}
        picture={null}
        label="Choose or drop the carrier's file"
        hint="CSV or a workbook, with order references and tracking numbers. You see a preview first."
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        onUploaded={(report, body) => setUpload({ report, body })}
      />
    );
  }

  const { body, report } = upload;
  const { applied, counts } = report;
  return (
    <>
      <Typography role="status" sx={{ overflowWrap: 'anywhere' }}>
        <strong>{(body.get('file') as File).name}.</strong> {verdictOf(report)}
      </Typography>
      <Wrap>
        {!applied && counts.create + counts.update > 0 && (
          <ActionButton<ListReport>
            variant="contained"
            label={actionOf(counts)}
            create={`${RESOURCE}?apply=true`}
            data={body}
            onSuccess={(answer) => setUpload({ body, report: answer })}
            done="Tracking saved"
          />
        )}
        <Button onClick={() => setUpload(undefined)}>Choose another file</Button>
      </Wrap>
      <ListedRows
        report={report}
        heading="Order and tracking number"
        labels={applied ? APPLIED_LABELS : LABELS}
      />
    </>
  );
}
