import { ApiError, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { onPersonLeft } from '@motorcycle-parts/shared/platform/session/session';
import { QueryClient } from '@tanstack/react-query';

/** True when the thing asked for does not exist, or is not this user's to see. */
export function isMissing(error: Error | null): boolean {
  return error instanceof ApiError && [400, 403, 404].includes(error.status);
}

/** One cache for all the islands of a page. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // 'always' makes a call fail with a message when offline, instead of waiting unseen.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
});

// Revalidates when the tab regains focus. A provider would do this, but the islands have none.
queryClient.mount();

/** Answers to one person are not for the next. A sign-in may be waiting for `identity`, which is the shop's. */
function forgetAnswers(): void {
  queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'identity' });
}

// The wait lets her screens close, or they would ask again.
if (!import.meta.env.SSR) onPersonLeft(() => setTimeout(forgetAnswers));
