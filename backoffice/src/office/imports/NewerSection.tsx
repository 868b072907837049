import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { counted } from '../../platform/display/figures.ts';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useImportSteps } from './use-import-steps.ts';

/** Says that sales and edits since the file was made are kept, and lets the owner decide otherwise. */
export function NewerSection({ record }: { record: Import }): ReactNode {
  const { preview, isPending } = useImportSteps(record);
  const { answers, newerInShop = 0 } = record;
  const { overwrite } = answers;
  if (!newerInShop && !overwrite) return null;
  const hint = overwrite
    ? 'It replaces newer sales and edits too, so goods that were sold may come back into stock.'
    : `Sales and edits of ${counted(newerInShop, 'part')} are kept. The rows are under Warnings.`;
  return (
    <Section
      title={overwrite ? 'The file is taken as written' : 'The shop is newer than this file'}
      hint={hint}
    >
      <Wrap>
        <Button loading={isPending} onClick={() => preview({ ...answers, overwrite: !overwrite })}>
          {overwrite ? 'Keep what is newer' : 'Take the file as written'}
        </Button>
      </Wrap>
    </Section>
  );
}
