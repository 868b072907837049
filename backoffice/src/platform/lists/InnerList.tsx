import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ListBase, type ListProps, Pagination, type RaRecord } from 'react-admin';
import { UNSORTED } from '../api/data-provider.ts';
import { QUIET, Rows } from './ListPage.tsx';

type Props<Item> = Pick<ListProps, 'resource' | 'filter' | 'sort'> & {
  perPage: number;
  /** Stands in for the rows when there are none. */
  none: string;
  children: (rows: Item[]) => ReactNode;
};

// The rows are dropped on leaving, so that an earlier version of them never shows.
const queryOptions = { ...QUIET, gcTime: 0 };

/** A paged list inside another page, whose address and access it leaves alone. */
export function InnerList<Item extends RaRecord>({ none, children, ...list }: Props<Item>): ReactElement {
  return (
    <ListBase<Item>
      disableAuthentication
      disableSyncWithLocation
      storeKey={false}
      sort={UNSORTED}
      queryOptions={queryOptions}
      {...list}
      render={({ data = [], total = 0 }) => (
        <Rows>
          {total > 0 ? (
            children(data)
          ) : (
            <Typography color="textSecondary" sx={{ py: 2, textAlign: 'center' }}>
              {none}
            </Typography>
          )}
          {total > list.perPage && <Pagination rowsPerPageOptions={[]} />}
        </Rows>
      )}
    />
  );
}
