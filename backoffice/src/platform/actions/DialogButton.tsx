import Button, { type ButtonProps } from '@mui/material/Button';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useRefresh } from 'react-admin';

type Props = ButtonProps & { dialog: (close: () => void) => ReactNode };

/** Its dialog starts afresh each time. */
export function DialogButton({ dialog, ...button }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const refresh = useRefresh();

  function close(): void {
    setOpen(false);
    // After a refusal or a lost answer, the screen behind may be out of date.
    refresh();
  }

  return (
    <>
      <Button variant="outlined" color="secondary" onClick={() => setOpen(true)} {...button} />
      {open && dialog(close)}
    </>
  );
}

/** Makes a button the screen's main one. */
export const MAIN = { variant: 'contained', color: 'primary' } as const;
