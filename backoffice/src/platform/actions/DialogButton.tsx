import { Button, type ButtonProps } from '@mui/material';
import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import { useRefresh } from 'react-admin';

type Props = ButtonProps & { label: ReactNode; opens: ReactNode };

const CloseContext = createContext((): void => undefined);

/** Closes the dialog that the nearest DialogButton has opened. */
export function useCloseDialog(): () => void {
  return useContext(CloseContext);
}

/** Opens its dialog, afresh each time. */
export function DialogButton({ label, opens, ...button }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const refresh = useRefresh();

  function close(): void {
    setOpen(false);
    // After a refusal or a lost answer, the screen behind may be out of date.
    refresh();
  }

  return (
    <>
      <Button onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      {isOpen && <CloseContext value={close}>{opens}</CloseContext>}
    </>
  );
}
