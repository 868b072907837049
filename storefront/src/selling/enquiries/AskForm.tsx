import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import type { Subject } from './ask-address.ts';
import { EnquiryForm, oneLine } from './EnquiryForm.tsx';

const focus = (element: HTMLElement | null): void => element?.focus();

/** The form, and in its place a confirmation once it is sent. `children` is the way on from there. */
export function AskForm({ subject, children }: { subject: Subject; children: ReactNode }): ReactElement {
  const [sentBy, setSentBy] = useState<string>();
  const { partId, number, name, seenIn, bike } = subject;
  const line = oneLine(`${number} ${name}`).trim();
  const diagram = seenIn && { id: seenIn.slug, ref: seenIn.ref };

  if (sentBy) {
    return (
      <div className="grid justify-items-start gap-5">
        <p ref={focus} tabIndex={-1} className="flex gap-3 text-lg outline-none wrap-anywhere">
          <Icon name="check-circle-outline" className="size-7 text-success" />
          Your enquiry is sent. We will answer to {sentBy}.
        </p>
        {children}
      </div>
    );
  }
  return (
    <EnquiryForm
      about={{ partId, diagram, lines: partId || !line ? [] : [line] }}
      bike={bike}
      onSent={setSentBy}
    >
      {line && (
        <p className="rounded bg-paper px-3 py-2 wrap-anywhere">
          <strong className="block font-semibold">{oneLine(name || number)}</strong>
          <span className="text-sm text-steel-700">
            {[name && oneLine(number), seenIn?.ref && `Reference ${oneLine(seenIn.ref)}`]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </p>
      )}
      <p>
        {!partId && line && 'We do not list it, but may be able to get it. '}You will have our answer by mail.
      </p>
    </EnquiryForm>
  );
}
