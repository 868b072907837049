import type { ReactElement, ReactNode } from 'react';

export function Sums({ children }: { children: ReactNode }): ReactElement {
  return <dl className="grid gap-1.5">{children}</dl>;
}

interface Props {
  label: string;
  /** Marks the total. */
  strong?: boolean;
  children: ReactNode;
}

export function Sum({ label, strong, children }: Props): ReactElement {
  return (
    <div
      className={`flex items-baseline justify-between gap-4 ${strong ? 'mt-1.5 border-t border-steel-100 pt-3' : ''}`}
    >
      <dt className={`wrap-anywhere ${strong ? 'font-semibold' : 'text-steel-700'}`}>{label}</dt>
      <dd className={`shrink-0 ${strong ? 'title text-3xl' : ''}`}>{children}</dd>
    </div>
  );
}
