import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

const BOX_CLASS =
  'min-h-12 w-full min-w-0 rounded border border-steel-500 bg-white px-3.5 py-2 text-ink aria-invalid:border-danger';

// A select does not get these classes, because CSS's `:read-only` always matches it.
export const CONTROL_CLASS = `${BOX_CLASS} placeholder:text-steel-700 read-only:border-steel-100 read-only:bg-paper read-only:text-ellipsis`;

interface Labels {
  label: string;
  hint?: string;
  error?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function ErrorText({ children }: { children?: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="text-sm font-semibold text-danger">
      {children}
    </p>
  );
}

type FrameProps = Labels & { children: (control: ControlProps) => ReactNode };

function Frame({ label, hint, error, children }: FrameProps): ReactElement {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      {children({ id, className: CONTROL_CLASS, 'aria-invalid': !!error, 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`} className="*:mt-1.5">
        <ErrorText>{error}</ErrorText>
        {hint && <p className="text-sm text-steel-700">{hint}</p>}
      </div>
    </div>
  );
}

export function Field({ label, hint, error, ...input }: Labels & ComponentProps<'input'>): ReactElement {
  return <Frame {...{ label, hint, error }}>{(control) => <input {...control} {...input} />}</Frame>;
}

export function TextArea({ label, hint, error, ...area }: Labels & ComponentProps<'textarea'>): ReactElement {
  return <Frame {...{ label, hint, error }}>{(control) => <textarea {...control} {...area} />}</Frame>;
}

export function Select({ label, hint, error, ...select }: Labels & ComponentProps<'select'>): ReactElement {
  return (
    <Frame {...{ label, hint, error }}>
      {(control) => <select {...control} className={`${BOX_CLASS} pr-9`} {...select} />}
    </Frame>
  );
}
