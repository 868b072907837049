import { Alert, CircularProgress, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactElement, type ReactNode, type Ref, useId, useState } from 'react';
import { useIsMounted } from 'react-admin';
import { useWrite, type Write } from '../actions/use-write.ts';
import { counted } from '../display/figures.tsx';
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

interface Props<Answer> extends Pick<Write<FormData, Answer>, 'once'> {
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
  /** How many files it still takes, if it takes several at once. */
  room?: number;
  /** A low frame, to stand below what has been uploaded. */
  compact?: boolean;
  ref?: Ref<HTMLInputElement>;
  onUploaded: (answer: Answer, sent: FormData) => void;
}

/** Uploads files as soon as they are chosen or dropped, one after another. One that fails does not stop the rest. */
export function DropZone<Answer>(props: Props<Answer>): ReactElement {
  const { field, maxBytes, tooLarge, picture, label, hint, accept, room, compact, ref, onUploaded } = props;
  const [isOver, setOver] = useState(false);
  const problemId = useId();
  const write = useWrite<FormData, Answer>(props);

  async function upload(file: File): Promise<[Answer, FormData]> {
    if (file.size > maxBytes) throw new Error(tooLarge);
    const body = new FormData();
    body.set(field, file);
    return [await write(body), body];
  }

  // A file may arrive after the screen has been left, and `onUploaded` must not act then.
  const isMounted = useIsMounted();
  const {
    mutate,
    data: failures,
    isPending,
  } = useMutation({
    async mutationFn(files: File[]) {
      const failed: string[] = [];
      let left = room ?? 1;
      for (const [place, file] of files.entries()) {
        if (left === 0)
          return [...failed, `There was no room for the last ${counted(files.length - place, 'file')}.`];
        try {
          const uploaded = await upload(file);
          if (!isMounted.current) break;
          onUploaded(...uploaded);
          left--;
        } catch (error) {
          failed.push(`${file.name} was not uploaded. ${(error as Error).message}`);
        }
      }
      return failed;
    },
  });
  const problem = failures?.join(' ') || props.problem;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    if (files.length > 0 && !isPending) mutate(files);
    // Otherwise the same file could not be tried again.
    target.value = '';
  }

  return (
    <>
      <Stack
        component="label"
        sx={[frame, Boolean(compact) && { minHeight: 0, p: 1.25 }]}
        className={isOver ? 'over' : undefined}
      >
        {isPending ? <CircularProgress size={35} aria-label="Uploading" /> : picture}
        <Typography color="primary" variant="button">
          {label}
        </Typography>
        {hint && <Detail>{hint}</Detail>}
        <input
          {...{ ref, accept }}
          type="file"
          multiple={room !== undefined}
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
