import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { PadLine } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import type { OpenedList, SavedList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { useBasket } from '../basket/use-basket.ts';
import { AddBar, describeLines } from './AddBar.tsx';
import { LineRow } from './LineRow.tsx';
import { addReady, review } from './review.ts';

interface Props {
  list: SavedList;
  onAdded: (message: string) => void;
  onClose: () => void;
}

/** A saved list as it can be ordered today. What she settles here changes this order, and not the list. */
export function ListReview({ list, onAdded, onClose }: Props): ReactElement {
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['saved list', list._id],
      queryFn: () => api<OpenedList>(`/saved-lists/${list._id}`),
      gcTime: 0,
    },
    getQueryClient(),
  );
  const [changes, setChanges] = useState<Record<number, Partial<PadLine>>>({});
  const changed = (data?.lines ?? []).map((line) => ({ ...line, ...changes[line.row] }));
  const lines = review(changed, new Map(), useBasket());
  const change = (row: number, next: Partial<PadLine>): void =>
    setChanges({ ...changes, [row]: { ...changes[row], ...next } });

  return (
    <Dialog title={list.name} onClose={onClose}>
      {data ? (
        <>
          <ul aria-label="Lines of the list" className="divide-y divide-steel-100 **:scroll-mb-24">
            {lines.map((line) => (
              <LineRow
                key={line.row}
                line={line}
                onPick={(choice) => change(line.row, choice)}
                onQuantity={(quantity) =>
                  change(line.row, {
                    quantity,
                    choices: line.choices.map((choice) => ({ ...choice, quantity })),
                  })
                }
              />
            ))}
          </ul>
          <p role="status" className="sr-only">
            {describeLines(lines)}
          </p>
          <AddBar lines={lines} onAdd={() => onAdded(addReady(lines).message)} />
        </>
      ) : (
        <Awaited title="The list could not be loaded" error={error} retry={refetch} />
      )}
    </Dialog>
  );
}
