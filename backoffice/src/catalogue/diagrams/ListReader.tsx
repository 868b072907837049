import type { DiagramList } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { Alert, Button, Checkbox, FormControlLabel } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ClipboardEvent, type ReactElement, useState } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useWrite } from '../../platform/actions/use-write.ts';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';

interface Props {
  hasRows: boolean;
  onRead: (list: DiagramList, adds: boolean) => void;
  onClose: () => void;
}

const EXAMPLE = '1   22100-MFJ-D00   Clutch basket   1\n2   22401-MFJ-D00   Spring   5';

// The text is one of the form's fields, so that it cannot be left behind unread without a word.
const unread = (text: string): string | undefined =>
  text.trim() ? 'Read this list, or clear it, before you save' : undefined;

/** Takes a list that is pasted or uploaded. The server reads it. */
export function ListReader({ hasRows, onRead, onClose }: Props): ReactElement {
  const { getValues, setValue } = useFormContext();
  const [adds, setAdds] = useState(false);
  const write = useWrite<{ text: string }, DiagramList>({ create: 'diagram-lists/text' });

  function close(): void {
    setValue('pasted', '', { shouldDirty: true, shouldValidate: true });
    onClose();
  }

  function take(list: DiagramList): void {
    close();
    onRead(list, adds);
  }

  const { mutate, isPending, error } = useMutation({
    mutationFn: (text: string) => write({ text }),
    onSuccess: take,
  });

  function onPaste({ clipboardData }: ClipboardEvent): void {
    const text = clipboardData.getData('text');
    // One line is more likely a number for a list that is being typed.
    if (!hasRows && !getValues('pasted') && text.trim().includes('\n')) mutate(text);
  }

  return (
    <>
      <TextInput
        multiline
        source="pasted"
        label="Paste the list"
        placeholder={EXAMPLE}
        minRows={5}
        maxRows={10}
        autoFocus={hasRows}
        validate={unread}
        onPaste={onPaste}
        helperText="From a spreadsheet, a web page or a PDF: reference, number, name, quantity and remark."
      />
      {hasRows && (
        <FormControlLabel
          label="Add to the list. Otherwise it is replaced, and references that remain keep their spots."
          slotProps={{ typography: { variant: 'body2' } }}
          control={<Checkbox checked={adds} onChange={(_, isOn) => setAdds(isOn)} />}
        />
      )}
      {error && <Alert severity="error">{error.message}</Alert>}
      <Wrap>
        <Button variant="contained" loading={isPending} onClick={() => mutate(getValues('pasted'))}>
          Read the list
        </Button>
        {hasRows && <Button onClick={close}>Go back</Button>}
      </Wrap>
      <DropZone<DiagramList>
        compact
        create="diagram-lists/file"
        field="file"
        maxBytes={LIMITS.diagramListBytes}
        tooLarge={`The file is larger than ${LIMITS.diagramListBytes / 1024 / 1024} MB.`}
        picture={false}
        label="Or choose a file with the list"
        hint="CSV, text, .xlsx or .xls"
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        onUploaded={take}
      />
    </>
  );
}
