import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, type DataTableProps, useListContext } from 'react-admin';
import { When } from '../display/figures.tsx';
import { Notice } from '../layout/States.tsx';
import { theme } from '../theme/theme.ts';

/**
 * Classes for columns and details. `wide` ones need a desk's room, and `narrow` ones stand in for them.
 * `roomy` ones need more than a phone's, and `phone` ones stand in for those.
 */
const style = {
  '& th, & td': { px: { xs: 0.75, sm: 1.5 } },
  '& th': { py: 1, position: 'static', '& .MuiTableSortLabel-root': { verticalAlign: 'top' } },
  '& td': { py: 0.75, overflowWrap: 'anywhere' },
  '& tr > :first-of-type, & tr > .wide:first-of-type + *, & tr > .wide:first-of-type + .roomy + *': {
    pl: { xs: 1.5, sm: 2 },
  },
  '& .MuiTableCell-paddingCheckbox': { width: '1%', '&&&': { py: 0, pr: 0, pl: { xs: 0, sm: 0.75 } } },
  '& tr > :last-of-type': { pr: 1.5 },
  '& td.figure, & td.MuiTableCell-alignRight': { whiteSpace: 'nowrap' },
  '& .actions': { width: '1%', whiteSpace: 'nowrap', pl: 0 },
  '& .unseen': { position: 'absolute', width: '1px', overflow: 'hidden', clipPath: 'inset(50%)' },
  '& .wide': { [theme.breakpoints.down('lg')]: { display: 'none' } },
  '& .narrow': { display: { lg: 'none' } },
  '& .roomy': { [theme.breakpoints.down('sm')]: { display: 'none' } },
  '& .phone': { display: { sm: 'none' } },
};

/** The last column, with a row's buttons. Only screen readers need its heading. */
export function ActionsColumn<Item extends object>({
  render,
}: {
  render: (row: Item) => ReactNode;
}): ReactElement {
  return (
    <DataTable.Col<Item>
      label={<span className="unseen">Actions</span>}
      className="actions"
      render={(row) => (
        <Stack direction={{ xs: 'column', sm: 'row' }} sx={{ justifyContent: 'flex-end', gap: 0.5 }}>
          {render(row)}
        </Stack>
      )}
    />
  );
}

type DateProps = { source: string; label: string; withTime?: boolean };

export function DateColumn({ withTime, ...column }: DateProps): ReactElement {
  return (
    <DataTable.Col
      {...column}
      className="wide"
      sortByOrder="DESC"
      render={(row) => <When at={row[column.source]} withTime={withTime} />}
    />
  );
}

type CountProps = { source: string; label: string; className?: string; disableSort?: boolean };

export function CountColumn(column: CountProps): ReactElement {
  return (
    <DataTable.Col
      {...column}
      align="right"
      sortByOrder="DESC"
      render={(row) => formatCount(row[column.source])}
    />
  );
}

function NothingMatches(): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const text = filterValues.q
    ? 'Try other words, or fewer filters.'
    : 'There are none of these at the moment.';
  return (
    <Notice title="Nothing matches" text={text}>
      <Button onClick={() => setFilters({})}>Clear search and filters</Button>
    </Notice>
  );
}

/** react-admin's DataTable. Rows are opened by their links, so that mouse and keyboard work alike. */
export function Table(props: DataTableProps): ReactElement {
  const plain = { bulkActionButtons: false, bulkActionsToolbar: false, rowClick: false } as const;
  return <DataTable {...plain} empty={<NothingMatches />} sx={style} {...props} />;
}
