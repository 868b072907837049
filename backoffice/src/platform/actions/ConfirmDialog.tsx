import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactElement, type ReactNode, useId } from 'react';

export interface Question {
  title: string;
  /** What will happen. */
  text: ReactNode;
  yes: string;
  no?: string;
}

interface Props extends Question {
  busy?: boolean;
  onYes: () => void;
  onNo: () => void;
}

export function ConfirmDialog({ title, text, yes, no = 'Go back', busy, onYes, onNo }: Props): ReactElement {
  const textId = useId();
  return (
    <Dialog open maxWidth="xs" onClose={busy ? undefined : onNo} aria-describedby={textId}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent id={textId}>{text}</DialogContent>
      <DialogActions>
        <Button autoFocus variant="outlined" color="secondary" disabled={busy} onClick={onNo}>
          {no}
        </Button>
        <Button variant="contained" loading={busy} onClick={onYes}>
          {yes}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
