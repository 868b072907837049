import { useSyncExternalStore } from 'react';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The secret of a mailed link. A second link opened in the same tab changes it without loading the page. */
export function useLinkToken(): string {
  return useSyncExternalStore(onHashChange, () => location.hash.slice(1));
}

export const INCOMPLETE_LINK = 'This link is incomplete. Open the whole link from the mail.';
