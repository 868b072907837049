import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { useCloseDialog } from '../actions/DialogButton.tsx';
import { SaveError, SaveForm, type SaveProps, SubmitButton } from './SaveForm.tsx';

interface Props<Values, Body, Result> extends SaveProps<Values, Body, Result> {
  title: string;
  submit: string;
  wide?: boolean;
  /** For a form whose answer is confirmed in a second dialog, from which one can come back. */
  staysOpen?: boolean;
}

// Only the fields scroll, so that the buttons and a refusal are always in view.
const style = { '& form': { display: 'flex', flexDirection: 'column', minHeight: 0 } };

/** The dialog of a DialogButton. A stray click beside it does not close it, which would lose what was typed. */
export function FormDialog<Values extends object, Body, Result>(
  props: Props<Values, Body, Result>,
): ReactElement {
  const { title, submit, wide, staysOpen, children, ...form } = props;
  const close = useCloseDialog();
  return (
    <Dialog
      open
      maxWidth={wide ? 'sm' : 'xs'}
      onClose={(_, why) => why !== 'backdropClick' && close()}
      sx={style}
    >
      <DialogTitle>{title}</DialogTitle>
      <SaveForm {...form} onSaved={staysOpen ? undefined : close}>
        <DialogContent dividers>{children}</DialogContent>
        <SaveError />
        <DialogActions>
          <Button onClick={close}>Go back</Button>
          <SubmitButton label={submit} />
        </DialogActions>
      </SaveForm>
    </Dialog>
  );
}
