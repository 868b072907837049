import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Button, LinearProgress } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { counted } from '../../platform/display/figures.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useImportSteps } from './use-import-steps.ts';

function heading({ status, counts, newerInShop }: Import): [title: string, hint: string] {
  const changes = [
    counts.create && counted(counts.create, 'new part'),
    counts.update && counted(counts.update, 'changed row'),
  ]
    .filter(Boolean)
    .join(' and ');
  const refused = counts.refuse > 0 ? `, leaving out ${counted(counts.refuse, 'refused row')}` : '';
  if (status === 'done') return ['The import is done', `It brought ${changes || 'no changes'}${refused}.`];
  if (status === 'applying')
    return ['Applying', 'The shop stays open, and the import goes on if you leave this page.'];
  if (status === 'stale')
    return [
      'This preview is out of date',
      'Parts or settings have changed since the file was read, so nothing was applied. Your answers are kept.',
    ];
  if (changes) return ['Ready to apply', `Nothing has changed yet. Applying brings ${changes}${refused}.`];
  if (counts.unchanged === 0) return ['Nothing to change', 'No row of this file can be imported.'];
  const why = newerInShop ? 'The file has nothing new' : 'The shop already matches this file';
  return ['Nothing to change', `${why}${refused}.`];
}

function NextSteps({ record }: { record: Import }): ReactElement {
  const { _id, status, counts, answers } = record;
  const { preview, apply, isPending } = useImportSteps(record);
  const hasChanges = counts.create + counts.update > 0;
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
        <Button variant="contained" loading={isPending} onClick={apply}>
          {hasChanges ? 'Apply import' : 'Remember my choices'}
        </Button>
      )}
      {status === 'done' && (
        <Button variant="contained" component={RouterLink} to="/parts">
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

export function ApplySection({ record }: { record: Import }): ReactElement {
  const [title, hint] = heading(record);
  const percent = Math.floor(record.progress * 100);
  const progress = (
    <>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label="Applying"
        sx={{ flex: 1, height: 8, borderRadius: 1 }}
      />
      <strong>{percent}%</strong>
    </>
  );
  return (
    <Section title={title} hint={hint}>
      <Wrap>{record.status === 'applying' ? progress : <NextSteps record={record} />}</Wrap>
    </Section>
  );
}
