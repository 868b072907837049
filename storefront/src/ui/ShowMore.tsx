import type { ReactNode } from 'react';
import type { List } from '../api/use-list.ts';
import { Button } from './Button.tsx';
import { formatCount } from './counts.ts';
import { ErrorText } from './Field.tsx';

export function ShowMore({ list, noun }: { list: List<unknown>; noun: string }): ReactNode {
  if (!list.hasMore) return null;
  return (
    <div className="mt-10 grid justify-items-center gap-3">
      <p aria-live="polite" className="text-steel-700">
        Showing {formatCount(list.items?.length ?? 0)} of {formatCount(list.total)} {noun}
      </p>
      <Button look="outline" loading={list.more === 'loading'} onClick={list.loadMore}>
        Show more {noun}
      </Button>
      {list.more === 'failed' && <ErrorText>{list.error?.message}</ErrorText>}
    </div>
  );
}
