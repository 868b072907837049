import { type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Marks the step that the customer is at. */
  current?: boolean;
  /** A control beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, current, action, children }: Props): ReactElement {
  const titleId = useId();
  return (
    <section
      tabIndex={-1}
      aria-labelledby={titleId}
      className={`panel min-w-0 ${current ? 'border-t-4 border-t-racing' : ''}`}
    >
      <div className="mb-3 flex items-center justify-between gap-4">
        <h2 id={titleId} className="title text-2xl">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}
