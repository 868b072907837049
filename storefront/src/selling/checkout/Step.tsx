import { type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** One section of the checkout's form. */
export function Step({ title, aside, children }: Props): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="grid min-w-0 gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id={titleId} className="title text-2xl">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
