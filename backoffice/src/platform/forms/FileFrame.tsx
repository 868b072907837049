import { Alert, CircularProgress, Stack, Typography } from '@mui/material';
import { type ChangeEvent, type ReactElement, type ReactNode, type Ref, useId, useState } from 'react';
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

export interface FrameProps {
  picture: ReactNode;
  label: string;
  /** Which files it takes, in words and for the browser. */
  hint: string;
  accept: string;
  problem?: string;
  /** A low frame, to stand below what has been uploaded. */
  compact?: boolean;
  ref?: Ref<HTMLInputElement>;
}

interface Props extends FrameProps {
  multiple: boolean;
  isBusy: boolean;
  onChoose: (files: File[]) => void;
}

/** Where files are chosen or dropped. */
export function FileFrame(props: Props): ReactElement {
  const { picture, label, hint, accept, problem, compact, ref, multiple, isBusy, onChoose } = props;
  const [isOver, setOver] = useState(false);
  const problemId = useId();

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    if (files.length > 0 && !isBusy) onChoose(files);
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
        {isBusy ? <CircularProgress size={35} aria-label="Uploading" /> : picture}
        <Typography color="primary" variant="button">
          {label}
        </Typography>
        {hint && <Detail>{hint}</Detail>}
        <input
          {...{ ref, accept, multiple }}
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
