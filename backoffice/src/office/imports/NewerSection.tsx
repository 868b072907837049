import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { counted } from '../../platform/display/counted.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { usePreviewAgain } from './use-import.ts';

/** Says that sales and edits since the file was made are kept, and lets the owner decide otherwise. */
export function NewerSection({ record }: { record: Import }): ReactElement | null {
  const again = usePreviewAgain(record);
  const { answers, newerInShop } = record;
  const { overwrite } = answers;
  if (!newerInShop && !overwrite) return null;
  const [title, hint] = overwrite
    ? [
        'The file is taken as written',
        'It replaces newer sales and edits too, so goods that were sold may come back into stock.',
      ]
    : [
        'The shop is newer than this file',
        `Sales and edits of ${counted(newerInShop ?? 0, 'part')} are kept. The rows are under Warnings.`,
      ];
  return (
    <Section title={title} hint={hint}>
      {again.error && <Alert severity="error">{again.error.message}</Alert>}
      <Button
        variant="outlined"
        color="secondary"
        loading={again.isPending}
        onClick={() => again.mutate({ ...answers, overwrite: !overwrite })}
        sx={{ alignSelf: 'flex-start' }}
      >
        {overwrite ? 'Keep what is newer' : 'Take the file as written'}
      </Button>
    </Section>
  );
}
