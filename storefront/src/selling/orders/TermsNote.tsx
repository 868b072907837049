import type { ReactNode } from 'react';

/** `terms` is the address of the shop's terms, and is empty if it has none. */
export function TermsNote({ terms }: { terms: string }): ReactNode {
  if (!terms) return null;
  return (
    <p className="text-center text-sm text-steel-700">
      By ordering you accept our{' '}
      <a href={terms} target="_blank" rel="noopener" className="link">
        terms
      </a>
      .
    </p>
  );
}
