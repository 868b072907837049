import type { ReactElement } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { AskForm } from './AskForm.tsx';
import type { Subject } from './ask-address.ts';

export function AskDialog({ onClose, ...subject }: Subject & { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Ask about this part" onClose={onClose}>
      <AskForm subject={subject}>
        <Button look="outline" onClick={onClose} className="justify-self-end">
          Done
        </Button>
      </AskForm>
    </Dialog>
  );
}
