import { useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';

/** What follows every change: show the new state, here or at `next`, and say that it is done. */
export function useDone(): (message: string, next?: string) => Promise<void> {
  const queryClient = useQueryClient();
  const notify = useNotify();
  const navigate = useNavigate();

  return async (message, next) => {
    queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    // The page being left may show a record that is gone, so it is not asked for again.
    await queryClient.invalidateQueries({ refetchType: next ? 'none' : 'active' });
    if (next) await navigate(next);
    notify(message, { type: 'success' });
  };
}
