import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { PAD_TOO_LONG } from '@motorcycle-parts/shared/selling/order-pad/pad-words';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, type ReactElement, useRef, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { CONTROL_CLASS, TextArea } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { readDraft, setText } from './draft.ts';

async function readFile(file: File): Promise<string> {
  const body = new FormData();
  body.set('file', file);
  return (await api<{ text: string }>('/basket/file', { method: 'POST', body })).text;
}

export function PadInput({ text }: { text: string }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState('');
  const [cleared, setCleared] = useState('');

  function change(next: string): void {
    const fits = next.length <= LIMITS.padText;
    setError(fits ? '' : `That ${PAD_TOO_LONG}`);
    if (fits) setText(next);
  }

  const reading = useMutation(
    {
      mutationFn: readFile,
      onSuccess: (read) => change([readDraft().text.replace(/\n+$/, ''), read].filter(Boolean).join('\n')),
      onError: ({ message }) => setError(message),
    },
    getQueryClient(),
  );

  function clearOrUndo(): void {
    change(text ? '' : cleared);
    setCleared(text);
  }

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    reading.mutate(file);
  }

  return (
    <div className="grid gap-3">
      <TextArea
        label="Part numbers and quantities"
        hint="One part a line: its SKU, barcode or OEM number. You can paste columns from a spreadsheet, or drop a file here."
        error={error}
        placeholder={'15410-MFJ-D01 2\n3 x HF204'}
        className={`${CONTROL_CLASS} block h-44 font-mono lg:h-72`}
        wrap="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => change(target.value)}
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={drop}
      />
      <div className="flex gap-2">
        <Button look="quiet" small loading={reading.isPending} onClick={() => chooser.current?.click()}>
          <Icon name="file-document-outline" />
          Choose a file
        </Button>
        <Button look="quiet" small onClick={clearOrUndo}>
          {cleared && !text ? 'Undo' : 'Clear'}
        </Button>
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        onChange={({ target }) => {
          if (target.files?.[0]) reading.mutate(target.files[0]);
          target.value = '';
        }}
      />
    </div>
  );
}
