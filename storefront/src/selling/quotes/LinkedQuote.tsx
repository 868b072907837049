import type { ReactElement } from 'react';
import { useLinkToken } from '../../people/accounts/use-link-token.ts';
import { Toasts } from '../../platform/ui/Toasts.tsx';
import { SalesQuotePage } from './SalesQuotePage.tsx';

/** The page that the mail leads to for a customer without an account. The secret stays in the address, for a bookmark. */
export function LinkedQuote({ terms }: { terms: string }): ReactElement {
  const id = new URLSearchParams(location.search).get('id') || '0';
  return (
    <>
      <SalesQuotePage id={id} bearer={useLinkToken()} terms={terms} />
      <Toasts />
    </>
  );
}
