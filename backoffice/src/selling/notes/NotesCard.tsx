import type { Note } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import { newNoteSchema } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import type { Entry } from '../../platform/display/Entries.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';

/** What the notes are on. */
type Props = { resource: 'orders' | 'customers'; id: string };

function AddNote({ resource, id }: Props): ReactElement {
  return (
    <FormDialog
      title="Add a note"
      submit="Save note"
      schema={newNoteSchema}
      names={{ text: 'Note' }}
      values={{ text: '' }}
      create={`${resource}/${id}/notes`}
      once={() => [resource === 'orders' ? 'note' : 'customerNote', id]}
      done="Note added"
    >
      <TextInput
        autoFocus
        multiline
        minRows={3}
        source="text"
        label="Note"
        helperText="Only your team sees it."
      />
    </FormDialog>
  );
}

const QUESTION = {
  title: 'Remove this note?',
  content: 'It cannot be brought back.',
  confirm: 'Remove note',
};

export function NotesCard({ resource, id }: Props): ReactElement {
  const notes = `${resource}/${id}/notes`;
  const query = useOnly<{ items: Note[] }>(notes);

  function entry({ _id, text, by, at, removable }: Note): Entry {
    return {
      key: _id,
      title: null,
      text: <Box sx={{ whiteSpace: 'pre-line' }}>{text}</Box>,
      at,
      detail: by,
      aside: removable && (
        <ActionButton
          size="small"
          variant="text"
          label="Remove"
          remove={`${notes}/${_id}`}
          ask={QUESTION}
          done="Note removed"
        />
      ),
    };
  }

  return (
    <Section title="Team notes">
      {query.error && <Pending query={query} />}
      <Entries items={query.data?.items ?? []} entry={entry} />
      <DialogButton label="Add a note" size="small" opens={<AddNote resource={resource} id={id} />} />
    </Section>
  );
}
