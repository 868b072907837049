import { type ReactElement, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { EnquiryForm, oneLine } from './EnquiryForm.tsx';

interface Props {
  /** The numbers that she asks about, as she wrote them. */
  lines: string[];
  onSent: (email: string) => void;
}

export function EnquiryButton({ lines, onSent }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const numbers = lines.length === 1 ? 'the unknown number' : `${lines.length} unknown numbers`;
  return (
    <>
      <Button look="quiet" small onClick={() => setOpen(true)}>
        Ask about {numbers}
      </Button>
      {isOpen && (
        <Dialog title={`Ask about ${numbers}`} onClose={() => setOpen(false)}>
          <EnquiryForm
            about={{ lines }}
            onSent={(email) => {
              setOpen(false);
              onSent(email);
            }}
          >
            <p>We may be able to get what is not listed. You will have our answer by mail.</p>
            <p className="line-clamp-6 rounded bg-paper px-3 py-2 font-mono text-sm whitespace-pre-line wrap-anywhere">
              {lines.map(oneLine).join('\n')}
            </p>
          </EnquiryForm>
        </Dialog>
      )}
    </>
  );
}
