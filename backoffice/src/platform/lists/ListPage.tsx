import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { List, type ListProps, Pagination, useListContext } from 'react-admin';
import { Page, type PageProps } from '../layout/Page.tsx';
import { Loading, Pending } from '../layout/States.tsx';

type Props = Omit<PageProps, 'isSheet'> &
  Pick<ListProps, 'sort' | 'filters' | 'empty' | 'queryOptions'> & {
    /** Shown between the title and the list. */
    above?: ReactNode;
    /** Shown above the filters. */
    tabs?: ReactElement;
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

/** react-admin's List under a page's heading. Search, filters, sort and page live in the address alone. */
export function ListPage(props: Props): ReactElement {
  const { title, summary, parent, actions, above, tabs, queryOptions, children, ...list } = props;
  return (
    <Page {...{ title, summary, parent, actions }}>
      {above}
      <List
        title={false}
        component="div"
        storeKey={false}
        perPage={25}
        actions={tabs ?? false}
        authLoading={<Loading />}
        pagination={<Pagination rowsPerPageOptions={[25, 50, 100]} />}
        queryOptions={{ ...QUIET, ...queryOptions }}
        {...list}
      >
        <Rows>{children}</Rows>
      </List>
    </Page>
  );
}
