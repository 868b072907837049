import { ApiError, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { onPersonLeft } from '@motorcycle-parts/shared/platform/session/session';
import { QueryClient } from '@tanstack/react-query';

/** True when the thing asked for does not exist, or is not this user's to see. */
export function isMissing(error: Error | null): boolean {
  return error instanceof ApiError && [400, 403, 404].includes(error.status);
}

function newQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // 'always' makes a call fail with a message when offline, instead of waiting unseen.
      queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error) },
      mutations: { networkMode: 'always' },
    },
  });
}

const browserClient = newQueryClient();

/**
 * In a browser, all the islands of a page share one cache. On the server every caller gets a new one, because a
 * shared cache would show one visitor's answers to the next, and would grow without end.
 */
export function getQueryClient(): QueryClient {
  return import.meta.env.SSR ? newQueryClient() : browserClient;
}

/** The choice of sign-in service is kept: it is the same for everyone, and a login may be waiting for it. */
function forgetAnswers(): void {
  browserClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'identity' });
}

if (!import.meta.env.SSR) {
  // Mounting makes queries ask again when the tab regains focus. The islands have no provider to do it.
  browserClient.mount();
  // The timeout lets the screens of the person who left close first. Open ones would fetch their data again.
  onPersonLeft(() => setTimeout(forgetAnswers));
}
