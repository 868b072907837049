import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Progress } from '../../platform/layout/States.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { Arrivals, type CopyChoice } from './Arrivals.tsx';
import { DeliveryHint } from './DeliveryHint.tsx';
import { useImportSteps } from './use-import-steps.ts';

function heading({
  status,
  counts,
  newerInShop,
  leftOut,
  oldAddresses,
  answers,
}: Import): [title: string, hint: string] {
  const changes = [
    counts.create && counted(counts.create, 'new part'),
    counts.update && counted(counts.update, 'changed row'),
  ]
    .filter(Boolean)
    .join(' and ');
  const omitted = [
    counts.refuse && counted(counts.refuse, 'refused row'),
    leftOut && `${counted(leftOut, 'row')} that no part matches`,
  ]
    .filter(Boolean)
    .join(' and ');
  const refused = omitted && `, leaving out ${omitted}`;
  if (status === 'done') return ['The import is done', `It brought ${changes || 'no changes'}${refused}.`];
  if (status === 'applying')
    return ['Applying', 'The shop stays open, and the import goes on if you leave this page.'];
  if (status === 'stale')
    return [
      'This preview is out of date',
      'Parts or settings have changed since the file was read, so nothing was applied. Your answers are kept.',
    ];
  if (changes) return ['Ready to apply', `Nothing has changed yet. Applying brings ${changes}${refused}.`];
  if (counts.unchanged === 0 && answers.supplierId && leftOut)
    return [
      'Nothing to change',
      'No row matches a part of yours. Check the columns, or add the rows as new parts.',
    ];
  if (counts.unchanged === 0)
    return ['Nothing to change', `No row of this file can be imported${leftOut ? ' as an update' : ''}.`];
  if (oldAddresses) return ['Ready to apply', `No part changes${refused}.`];
  const why =
    newerInShop || answers.updateFields ? 'The file has nothing new' : 'The shop already matches this file';
  return ['Nothing to change', `${why}${refused}.`];
}

function NextSteps({ record, copyPictures }: { record: Import; copyPictures: boolean }): ReactElement {
  const { _id, status, counts, answers, oldAddresses, pictureHosts } = record;
  const { preview, apply, isPending } = useImportSteps(record);
  const hasChanges =
    counts.create + counts.update > 0 ||
    Boolean(oldAddresses) ||
    (copyPictures && Boolean(pictureHosts?.length));
  // Choices are remembered by applying, which must be possible even where they leave nothing to change.
  const hasChoices = counts.unchanged > 0 && Boolean(answers.columns?.length || answers.prices);

  if (status === 'stale') {
    return (
      <Button variant="contained" loading={isPending} onClick={() => preview(answers)}>
        Preview again
      </Button>
    );
  }
  return (
    <>
      {status === 'ready' && (hasChanges || hasChoices) && (
        <Button variant="contained" loading={isPending} onClick={() => apply(copyPictures)}>
          {hasChanges ? 'Apply import' : 'Remember my choices'}
        </Button>
      )}
      {status === 'done' && (
        <Button
          variant="contained"
          component={RouterLink}
          to={answers.supplierId ? listAddress('parts', { supplierId: answers.supplierId }) : '/parts'}
        >
          See the parts
        </Button>
      )}
      {(status === 'done' || !hasChanges) && (
        <Button component={RouterLink} to="/import">
          Import another file
        </Button>
      )}
      {counts.refuse > 0 && <DownloadButton label="Download refused rows" path={`/imports/${_id}/refused`} />}
    </>
  );
}

export function ApplySection(props: CopyChoice): ReactElement {
  const { record, copyPictures } = props;
  const [title, hint] = heading(record);
  return (
    <Section title={title} hint={hint}>
      {record.status === 'ready' && <DeliveryHint record={record} />}
      <Arrivals {...props} />
      {record.status === 'applying' ? (
        <Progress label="Applying" share={record.progress} />
      ) : (
        <Wrap>
          <NextSteps record={record} copyPictures={copyPictures} />
        </Wrap>
      )}
    </Section>
  );
}
