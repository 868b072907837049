import { onSessionChange, storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { useSyncExternalStore } from 'react';

/** False while the page hydrates, because the server does not know who is signed in. */
export function useIsTrade(): boolean {
  return useSyncExternalStore(
    onSessionChange,
    () => Boolean(storedAccount()?.isTrade),
    () => false,
  );
}
