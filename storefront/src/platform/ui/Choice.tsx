import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface Props extends ComponentProps<'input'> {
  label: string;
  detail?: string;
  aside?: ReactNode;
}

/** A radio button as large as a card. */
export function Choice({ label, detail, aside, ...input }: Props): ReactElement {
  return (
    <label className="flex cursor-pointer items-center gap-3 rounded border border-steel-300 px-4 py-3 hover:border-ink has-checked:border-ink has-checked:bg-paper has-checked:ring-1 has-disabled:cursor-not-allowed has-disabled:border-steel-100 has-disabled:text-steel-700">
      <input type="radio" className="size-5 shrink-0 accent-accent" {...input} />
      <span className="grow wrap-anywhere">
        <span className="block font-semibold">{label}</span>{' '}
        {detail && <span className="block text-sm text-steel-700">{detail}</span>}
      </span>{' '}
      {aside && <span className="font-semibold">{aside}</span>}
    </label>
  );
}
