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

export function FormDialog<Values extends object>(props: Props<Values>): ReactElement {
  const { title, values, save, submit, close, wide, children } = props;
  return (
    <Dialog open maxWidth={wide ? 'sm' : 'xs'} onClose={close}>
      <DialogTitle>{title}</DialogTitle>
      <SaveForm values={values} save={save}>
        <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, pt: 0 }}>
          {children}
          <SaveError />
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" color="secondary" onClick={close}>
            Go back
          </Button>
          <SubmitButton>{submit}</SubmitButton>
        </DialogActions>
      </SaveForm>
    </Dialog>
  );
}
