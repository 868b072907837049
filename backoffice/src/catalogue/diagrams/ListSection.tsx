import { type DiagramList, refKey } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import AddIcon from '@mui/icons-material/Add';
import PasteIcon from '@mui/icons-material/ContentPaste';
import { Alert, Button } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { addRows, type Drawing, replaceList } from './drawing.ts';
import { ListReader } from './ListReader.tsx';
import { RowDialog } from './RowDialog.tsx';
import { Rows } from './Rows.tsx';
import type { Change } from './use-drawing.ts';
import { useMatches } from './use-matches.ts';

interface Props {
  drawing: Drawing;
  change: Change;
  saved: DiagramItem[];
  problem?: string;
  /** Brings the picture into view, ready for the next click. */
  toPicture: () => void;
}

export function ListSection({ drawing, change, saved, problem, toPicture }: Props): ReactElement {
  const { items } = drawing;
  const [isPasting, setPasting] = useState(false);
  const [notes, setNotes] = useState<string[]>([]);
  const hasText = Boolean(useWatch({ name: 'pasted' }));
  const { matches, error } = useMatches(items, saved);
  const references = referencesOf(items);
  const placed = references.filter(({ spots }) => spots.length > 0);
  const hasRows = items.length > 0;
  const isReading = isPasting || hasText || !hasRows;

  function take({ rows, notes: read }: DiagramList, adds: boolean): void {
    const lost = placed.flatMap(({ ref }) =>
      adds || rows.some((row) => refKey(row.ref) === refKey(ref)) ? [] : ref,
    );
    setNotes(
      lost.length > 0
        ? [`The new list has no ${lost.join(', ')}, so those spots are gone. Undo brings them back.`, ...read]
        : read,
    );
    change((now) =>
      adds
        ? addRows(
            now,
            rows.map((row) => ({ ...row, partId: null })),
          )
        : replaceList(now, rows),
    );
    toPicture();
  }

  const counts = `${placed.length} of ${references.length} placed · ${matches.filter(Boolean).length} of ${counted(items.length, 'row')} in your shop`;
  const lastNumber = Math.max(0, ...references.map(({ ref }) => Number.parseInt(ref, 10) || 0));
  return (
    <Section title="List" hint={hasRows ? counts : undefined}>
      {problem && <Alert severity="error">{problem}</Alert>}
      {error && (
        <Alert severity="warning">The rows could not be matched to your parts. {error.message}</Alert>
      )}
      {notes.length > 0 && (
        <Alert severity="warning" onClose={() => setNotes([])}>
          {notes.map((note) => (
            <div key={note}>{note}</div>
          ))}
        </Alert>
      )}
      {isReading && <ListReader hasRows={hasRows} onRead={take} onClose={() => setPasting(false)} />}
      <Wrap>
        {!isReading && (
          <Button size="small" startIcon={<PasteIcon />} onClick={() => setPasting(true)}>
            Paste a list
          </Button>
        )}
        <DialogButton
          size="small"
          label="Add a row"
          startIcon={<AddIcon />}
          opens={
            <RowDialog
              suggestedRef={String(lastNumber + 1)}
              keep={(row) => change((now) => addRows(now, [row]))}
            />
          }
        />
      </Wrap>
      {hasRows && <Rows {...{ drawing, matches, change }} onChosen={toPicture} />}
    </Section>
  );
}
