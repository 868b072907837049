import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DownloadButton } from '../../platform/actions/DownloadButton.tsx';
import { counted } from '../../platform/display/counted.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { importPath, useApply, usePreviewAgain } from './use-import.ts';

function heading({ status, counts, newerInShop }: Import): [title: string, hint: string] {
  const changes =
    [
      counts.create && counted(counts.create, 'new part'),
      counts.update && counted(counts.update, 'changed row'),
    ]
      .filter(Boolean)
      .join(' and ') || 'no changes';
  const refused = counts.refuse > 0 ? `, leaving out ${counted(counts.refuse, 'refused row')}` : '';
  if (status === 'done') return ['The import is done', `It brought ${changes}${refused}.`];
  if (status === 'applying')
    return ['Applying', 'The shop stays open, and the import goes on if you leave this page.'];
  if (status === 'stale')
    return [
      'This preview is out of date',
      'Parts or settings have changed since the file was read, so nothing was applied. Your answers are kept.',
    ];
  if (counts.create + counts.update > 0)
    return ['Ready to apply', `Nothing has changed yet. Applying brings ${changes}${refused}.`];
  return [
    'Nothing to change',
    counts.unchanged > 0
      ? `${newerInShop ? 'The file has nothing new' : 'The shop already matches this file'}${refused}.`
      : 'No row of this file can be imported.',
  ];
}

export function ApplySection({ record }: { record: Import }): ReactElement {
  const { _id, status, counts, answers } = record;
  const apply = useApply(record);
  const again = usePreviewAgain(record);
  const [title, hint] = heading(record);
  const error = again.error ?? (status === 'ready' && apply.error);
  const hasChanges = counts.create + counts.update > 0;
  // Choices are remembered by applying, which must be possible even where they leave nothing to change.
  const hasChoices = counts.unchanged > 0 && Boolean(answers.columns?.length || answers.prices);
  const percent = Math.floor(record.progress * 100);

  return (
    <Section title={title} hint={hint}>
      {error && <Alert severity="error">{error.message}</Alert>}
      {status === 'applying' ? (
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <LinearProgress
            variant="determinate"
            value={percent}
            aria-label="Applying"
            sx={{ flex: 1, height: 8, borderRadius: 1 }}
          />
          <Typography sx={{ fontWeight: 600 }}>{percent}%</Typography>
        </Stack>
      ) : (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          {status === 'ready' && (hasChanges || hasChoices) && (
            <Button variant="contained" loading={apply.isPending} onClick={() => apply.mutate()}>
              {hasChanges ? 'Apply import' : 'Remember my choices'}
            </Button>
          )}
          {status === 'stale' && (
            <Button variant="contained" loading={again.isPending} onClick={() => again.mutate(answers)}>
              Preview again
            </Button>
          )}
          {status === 'done' && (
            <Button variant="contained" component={Link} to="/parts">
              See the parts
            </Button>
          )}
          {status !== 'stale' && (status === 'done' || !hasChanges) && (
            <Button variant="outlined" color="secondary" component={Link} to="/import">
              Import another file
            </Button>
          )}
          {status !== 'stale' && counts.refuse > 0 && (
            <DownloadButton path={`${importPath(_id)}/refused`}>Download refused rows</DownloadButton>
          )}
        </Stack>
      )}
    </Section>
  );
}
