import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { type DataTableProps, List, type ListProps, Pagination, useListContext } from 'react-admin';
import { Page, type PageProps } from '../layout/Page.tsx';
import { Loading, Notice, type NoticeProps, Pending } from '../layout/States.tsx';
import { searchFilter } from './filters.tsx';
import { Table } from './Table.tsx';

type Props = Omit<PageProps, 'isSheet'> &
  Pick<ListProps, 'sort' | 'queryOptions'> &
  Pick<DataTableProps, 'rowClick'> & {
    /** For a list below the page's record, such as `orders/12/refunds`. The page's access holds for it. */
    resource?: string;
    /** What the search box looks in. Without it there is no box, and there are no `filters` beside it. */
    search?: string;
    filters?: ReactElement[];
    /** Stands in for a list that has no rows at all. */
    empty: NoticeProps;
    /** Shown between the title and the list. */
    above?: ReactNode;
    /** Shown above the filters. */
    tabs?: ReactElement;
    /** Shown above the rows. */
    notes?: ReactNode;
    /** A BulkBar. With one, rows can be selected. */
    bulk?: ReactNode;
  };

// The last rows stay while the next are on their way. On a slow line they must not pass for the answer.
const WAITING = { '&[aria-busy="true"]': { opacity: 0.35, transition: 'opacity 150ms 200ms' } };

/** A list's failure shows in place of its rows, so it needs no notification. */
export const QUIET = { onError: (): void => undefined };

export function Rows({ children }: { children: ReactNode }): ReactElement {
  const list = useListContext();
  if (list.error || list.isPending || (list.isPlaceholderData && !list.total))
    return <Pending query={list} />;
  return (
    <Box aria-busy={list.isPlaceholderData} sx={WAITING}>
      {children}
    </Box>
  );
}

/** Without a total, react-admin's Pagination would claim a full page of rows. */
function Pages(): ReactNode {
  const { total, error } = useListContext();
  return total !== undefined && !error && <Pagination rowsPerPageOptions={[25, 50, 100]} />;
}

/** react-admin's List of these columns, the newest first by default. Filters, sort and page live in the address alone. */
export function TableList(props: Omit<Props, 'title' | 'above'>): ReactElement {
  const { resource, sort, search, filters = [], empty, tabs, queryOptions } = props;
  const { notes, bulk, rowClick = false, children } = props;
  return (
    <List
      resource={resource}
      disableAuthentication={Boolean(resource)}
      title={false}
      component="div"
      storeKey={false}
      perPage={25}
      actions={tabs ?? false}
      authLoading={<Loading />}
      pagination={<Pages />}
      queryOptions={{ ...QUIET, ...queryOptions }}
      sort={sort ?? { field: 'createdAt', order: 'DESC' }}
      filters={search ? [searchFilter(search), ...filters] : undefined}
      empty={<Notice {...empty} />}
    >
      <Rows>
        {notes}
        <Table bulkActionButtons={Boolean(bulk)} rowClick={rowClick}>
          {children}
        </Table>
        {bulk}
      </Rows>
    </List>
  );
}

export function ListPage(props: Props): ReactElement {
  return (
    <Page {...props}>
      {props.above}
      <TableList {...props} />
    </Page>
  );
}
