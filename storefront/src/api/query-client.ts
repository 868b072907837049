import { ApiError } from '@motorcycle-parts/shared/api/client';
import { QueryClient } from '@tanstack/react-query';

/** True when the server said no, as opposed to a failure after which the outcome is unknown. */
export function isRefusal(error: Error): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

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
