import { onSessionChange } from '@motorcycle-parts/shared/users/session';

/** Also calls back when the Back button restores a page that slept through a sign-in or a sign-out. */
export function onAccountChange(listener: () => void): () => void {
  const stop = onSessionChange(listener);
  addEventListener('pageshow', listener);
  return () => {
    stop();
    removeEventListener('pageshow', listener);
  };
}
