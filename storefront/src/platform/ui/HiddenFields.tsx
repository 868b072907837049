import type { ReactNode } from 'react';

/** Carries the rest of an address through a plain GET form. */
export function HiddenFields({ fields }: { fields: Record<string, string> }): ReactNode {
  return Object.entries(fields).map(
    ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
  );
}
