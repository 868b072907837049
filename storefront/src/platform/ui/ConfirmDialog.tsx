import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface Props {
  title: string;
  /** The label of the button that changes nothing. It has the focus. */
  keep: string;
  confirm: string;
  loading: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  title,
  keep,
  confirm,
  loading,
  onConfirm,
  onClose,
  children,
}: Props): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="grid gap-4">{children}</div>
      <div className="mt-6 flex flex-wrap justify-end gap-3 max-sm:*:grow">
        <Button look="quiet" data-autofocus onClick={onClose}>
          {keep}
        </Button>
        <Button loading={loading} onClick={() => onConfirm()}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
