import { Alert, CircularProgress, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactElement, type ReactNode, type Ref, useId, useState } from 'react';
import { useWrite, type Write } from '../actions/use-write.ts';
import { Detail } from '../display/Text.tsx';
import { COLOURS } from '../theme/colours.ts';
import { FOCUS_RING } from '../theme/components.ts';

// The unseen file input covers the frame, so a click, a key and a dropped file all reach it.
const frame = {
  position: 'relative',
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
  gap: 1,
  minHeight: 200,
  p: 2,
  border: `1px dashed ${COLOURS.midSteel}`,
  borderRadius: 1,
  bgcolor: 'background.default',
  '&:has([aria-invalid="true"])': { borderColor: 'error.main' },
  '&:hover, &.over': { borderColor: 'primary.main' },
  '&.over': { borderStyle: 'solid' },
  '&:has(:focus-visible)': FOCUS_RING,
  '& input': { position: 'absolute', inset: 0, width: '100%', height: '100%', opacity: 0, cursor: 'pointer' },
};

interface Props<Answer> extends Pick<Write<FormData, Answer>, 'once' | 'onSuccess'> {
  create: string;
  /** The file's name in the request. */
  field: string;
  maxBytes: number;
  tooLarge: string;
  picture: ReactNode;
  label: string;
  /** Which files it takes, in words and for the browser. */
  hint: string;
  accept: string;
  problem?: string;
  ref?: Ref<HTMLInputElement>;
  onUploaded?: (answer: Answer) => void;
}

/** Uploads a file as soon as it is chosen or dropped. */
export function DropZone<Answer>(props: Props<Answer>): ReactElement {
  const { field, maxBytes, tooLarge, picture, label, hint, accept, ref, onUploaded } = props;
  const [isOver, setOver] = useState(false);
  const problemId = useId();
  const write = useWrite<FormData, Answer>(props);
  const { mutate, variables, error, isPending } = useMutation({
    async mutationFn(file: File) {
      if (file.size > maxBytes) throw new Error(tooLarge);
      const body = new FormData();
      body.set(field, file);
      return write(body);
    },
  });
  const problem = error ? `${variables?.name} was not uploaded. ${error.message}` : props.problem;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file && !isPending) mutate(file, { onSuccess: onUploaded });
    // Otherwise the same file could not be tried again.
    target.value = '';
  }

  return (
    <>
      <Stack component="label" sx={frame} className={isOver ? 'over' : undefined}>
        {isPending ? <CircularProgress size={35} aria-label="Uploading" /> : picture}
        <Typography color="primary" variant="button">
          {label}
        </Typography>
        <Detail>{hint}</Detail>
        <input
          {...{ ref, accept }}
          type="file"
          aria-describedby={problem && problemId}
          aria-invalid={Boolean(problem)}
          onChange={choose}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
        />
      </Stack>
      {problem && (
        <Alert id={problemId} severity="error">
          {problem}
        </Alert>
      )}
    </>
  );
}
