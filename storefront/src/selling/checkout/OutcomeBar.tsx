import type { ReactElement, ReactNode } from 'react';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Icon } from '../../platform/ui/Icon.tsx';

interface Props {
  failed?: boolean;
  text: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function OutcomeBar({ failed, text, children }: Props): ReactElement {
  return (
    <div
      ref={handOnFocus}
      role={failed ? 'alert' : 'status'}
      className="flex flex-wrap items-center justify-end gap-3 rounded-lg bg-ink p-3 pl-4 text-white shadow-2xl ring-1 ring-steel-700"
    >
      <Icon
        name={failed ? 'alert-circle-outline' : 'check-circle-outline'}
        className="size-7 text-racing max-sm:hidden"
      />
      <p className="grow basis-44 wrap-anywhere">{text}</p>
      <div className="flex gap-2">{children}</div>
    </div>
  );
}
