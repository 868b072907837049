import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactElement, ReactNode } from 'react';
import { SaveError, SaveForm, SubmitButton } from './SaveForm.tsx';

interface Props<Values> {
  title: string;
  values: Values;
  save: (values: Values) => Promise<unknown>;
  submit: string;
  close: () => void;
  wide?: boolean;
  children: ReactNode;
}

// Only the fields scroll, so that the buttons and a refusal are always in view.
const style = { '& form': { display: 'flex', flexDirection: 'column', minHeight: 0 } };

/** A stray click beside it does not close it, which would lose what was typed. */
export function FormDialog<Values extends object>(props: Props<Values>): ReactElement {
  const { title, values, save, submit, close, wide, children } = props;
  return (
    <Dialog
      open
      maxWidth={wide ? 'sm' : 'xs'}
      onClose={(_, why) => why !== 'backdropClick' && close()}
      sx={style}
    >
      <DialogTitle>{title}</DialogTitle>
      <SaveForm values={values} save={save}>
        <DialogContent dividers sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
          {children}
        </DialogContent>
        <Box sx={{ px: 3, pt: 2, '&:empty': { display: 'none' } }}>
          <SaveError />
        </Box>
        <DialogActions sx={{ py: 2 }}>
          <Button variant="outlined" color="secondary" onClick={close}>
            Go back
          </Button>
          <SubmitButton>{submit}</SubmitButton>
        </DialogActions>
      </SaveForm>
    </Dialog>
  );
}
