import { CircularProgress, Stack, Typography } from '@mui/material';
import { type ChangeEvent, type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { Detail } from '../display/Detail.tsx';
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

interface Props extends ComponentProps<'input'> {
  picture: ReactNode;
  label: string;
  /** Which files it takes. */
  hint: string;
  busy: boolean;
  onFile: (file: File) => void;
}

export function DropZone({ picture, label, hint, busy, onFile, ...input }: Props): ReactElement {
  const [isOver, setOver] = useState(false);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file && !busy) onFile(file);
    // Otherwise the same file could not be tried again.
    target.value = '';
  }

  return (
    <Stack component="label" sx={frame} className={isOver ? 'over' : undefined}>
      {busy ? <CircularProgress size={35} aria-label="Uploading" /> : picture}
      <Typography color="primary" variant="button">
        {label}
      </Typography>
      <Detail>{hint}</Detail>
      <input
        {...input}
        type="file"
        onChange={choose}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
    </Stack>
  );
}
