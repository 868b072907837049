import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { ListBase, Pagination, type SortPayload, useListContext } from 'react-admin';
import { Page, type PageProps } from '../layout/Page.tsx';
import { Failed, Notice } from '../layout/States.tsx';

interface RowsProps {
  /** Shown while the shop has none at all. */
  empty: ReactNode;
  children: ReactNode;
}

interface Props extends RowsProps, Pick<PageProps, 'title' | 'parent' | 'actions'> {
  sort: SortPayload;
  filters?: ReactNode;
  /** Shown between the title and the list. */
  above?: ReactNode;
  /** For rows that change by themselves. */
  live?: boolean;
}

// A failure is shown in place of the rows, so it needs no toast.
const QUIET = { onError: (): void => undefined };
const LIVE = { ...QUIET, refetchInterval: 3000 };

// The last rows stay while the next are on their way. On a slow line they must not pass for the answer.
const WAITING = { '&[aria-busy="true"]': { opacity: 0.35, transition: 'opacity 150ms 200ms' } };

function Rows({ empty, children }: RowsProps): ReactNode {
  const { isPending, isPlaceholderData, error, total, filterValues, setFilters, refetch } = useListContext();
  if (error) return <Failed error={error} retry={refetch} />;
  if (isPending || (isPlaceholderData && total === 0)) {
    return (
      <Stack role="progressbar" aria-label="loading" spacing={1.5} sx={{ p: 2 }}>
        {[1, 2, 3, 4, 5, 6].map((row) => (
          <Skeleton key={row} variant="rounded" height={40} />
        ))}
      </Stack>
    );
  }
  if (total === 0 && Object.keys(filterValues).length === 0) return empty;
  if (total === 0) {
    return (
      <Notice
        title="Nothing matches"
        text={
          filterValues.q ? 'Try other words, or fewer filters.' : 'There are none of these at the moment.'
        }
      >
        <Button variant="outlined" color="secondary" onClick={() => setFilters({})}>
          Clear search and filters
        </Button>
      </Notice>
    );
  }
  return (
    <Box aria-busy={isPlaceholderData} sx={WAITING}>
      {children}
      <Pagination rowsPerPageOptions={[25, 50, 100]} />
    </Box>
  );
}

/** Search, filters, sort and page live in the address alone, and the server applies them. */
export function ListPage({
  title,
  parent,
  sort,
  filters,
  actions,
  above,
  live,
  ...rows
}: Props): ReactElement {
  return (
    <Page title={title} parent={parent} actions={actions}>
      <ListBase sort={sort} perPage={25} storeKey={false} queryOptions={live ? LIVE : QUIET}>
        <Stack spacing={2}>
          {above}
          <Card>
            {filters}
            <Rows {...rows} />
          </Card>
        </Stack>
      </ListBase>
    </Page>
  );
}
