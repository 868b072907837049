import { type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  detail: string;
  status: ReactNode;
  children: ReactNode;
}

/** The frame of an order or a quote. It takes the focus when a button inside it goes away. */
export function RecordCard({ title, detail, status, children }: Props): ReactElement {
  const titleId = useId();
  return (
    <article
      aria-labelledby={titleId}
      tabIndex={-1}
      className="min-w-0 rounded-lg border border-steel-100 *:p-4 sm:*:px-6"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-t-lg bg-paper">
        <h2 id={titleId} className="title text-2xl">
          {title}
        </h2>
        <p className="grow text-sm text-steel-700 wrap-anywhere">{detail}</p>
        {status}
      </div>
      {children}
    </article>
  );
}
