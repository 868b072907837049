import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { ErrorText } from '../ui/Field.tsx';
import type { List } from './use-list.ts';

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
