import type { ReactElement, ReactNode } from 'react';
import { handOnFocus } from '../browser/hand-on-focus.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

export function Loading(): ReactElement {
  return (
    <div role="status" className="grid min-h-64 place-items-center">
      <Button look="quiet" loading tabIndex={-1} />
    </div>
  );
}

interface EmptyProps {
  title: string;
  text: string;
  /** The next step. */
  children?: ReactNode;
}

export function Empty({ title, text, children }: EmptyProps): ReactElement {
  return (
    <div className="stand-in">
      <img src="/illustrations/empty.svg" alt="" width={200} height={150} />
      <p className="title text-3xl wrap-anywhere">{title}</p>
      <p className="mb-2 max-w-md text-steel-700">{text}</p>
      {children}
    </div>
  );
}

interface FailedProps {
  title: string;
  error: Error;
  retry: () => unknown;
}

export function Failed({ title, error, retry }: FailedProps): ReactElement {
  return (
    <div ref={handOnFocus} role="alert" className="stand-in">
      <Icon name="alert-circle-outline" className="size-12 text-warning" />
      <p className="title text-3xl">{title}</p>
      <p className="mb-2 max-w-md text-steel-700">{error.message}</p>
      <Button look="outline" onClick={() => retry()}>
        Try again
      </Button>
    </div>
  );
}

/** Stands in for what has not come: it is on its way, or it has failed. */
export function Awaited({
  error,
  ...failed
}: Omit<FailedProps, 'error'> & { error: Error | null }): ReactElement {
  return error ? <Failed error={error} {...failed} /> : <Loading />;
}
