import { api } from '@motorcycle-parts/shared/platform/api/client';
import { useEffect, useEffectEvent, useState } from 'react';

/** An answer that the server rendered the page from. */
export interface Seed<Data> {
  path: string;
  data: Data;
}

export interface Answer<Data> {
  /** The latest answer, which stays while the next is on its way. */
  data: Data | undefined;
  /** True while `data` answers an earlier path. */
  stale: boolean;
  error: Error | null;
  reload: () => void;
}

/**
 * Reads a path of the API, again whenever it changes. It stands in for useQuery where the server renders,
 * since there one query cache would be shared by all visitors and would grow for ever.
 */
export function useAnswer<Data>(
  path: string,
  seed?: Seed<Data>,
  toRequest = (plain: string): string => plain,
): Answer<Data> {
  const [latest, setLatest] = useState(seed);
  const [error, setError] = useState<Error | null>(null);
  const [attempt, setAttempt] = useState(0);

  const load = useEffectEvent((wanted: string, reloaded: boolean, signal: AbortSignal): void => {
    setError(null);
    if (latest?.path === wanted && !reloaded) return;
    api<Data>(toRequest(wanted), { signal }).then(
      (data) => signal.aborted || setLatest({ path: wanted, data }),
      (failure: Error) => signal.aborted || setError(failure),
    );
  });

  useEffect(() => {
    const request = new AbortController();
    load(path, attempt > 0, request.signal);
    return () => request.abort();
  }, [path, attempt]);

  return {
    data: latest?.data,
    stale: latest?.path !== path,
    error,
    reload: () => setAttempt((count) => count + 1),
  };
}
