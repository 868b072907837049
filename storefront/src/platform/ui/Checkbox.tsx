import type { ComponentProps, ReactElement } from 'react';

export function Checkbox({ children, ...input }: ComponentProps<'input'>): ReactElement {
  return (
    <label className="flex min-h-11 grow cursor-pointer items-center gap-3 wrap-anywhere">
      <input type="checkbox" className="size-5 shrink-0 accent-accent" {...input} />
      {children}
    </label>
  );
}
