import type { Import, ImportRow, RowKind } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Tab from '@mui/material/Tab';
import TablePagination from '@mui/material/TablePagination';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Pending } from '../../platform/layout/States.tsx';
import { RowTable } from './RowTable.tsx';
import { importPath } from './use-import.ts';

const PAGE_ROWS = 25;
const LABELS: Record<RowKind, string> = {
  create: 'New',
  update: 'Changed',
  unchanged: 'Unchanged',
  refuse: 'Refused',
  warned: 'Warnings',
};
const FIRST_SHOWN: RowKind[] = ['update', 'create', 'refuse', 'unchanged'];

const tabStyle = {
  flex: 1,
  minWidth: 0,
  px: 0.5,
  py: 1.25,
  fontSize: { xs: '0.8125rem', sm: '0.9375rem' },
  flexBasis: 'auto',
  // The sliding indicator lags behind tabs whose widths change.
  '&.Mui-selected': { boxShadow: 'inset 0 -2px currentColor' },
};

function Rows({ record, kind }: { record: Import; kind: RowKind }): ReactElement {
  const [page, setPage] = useState(0);
  const count = record.counts[kind];
  const query = useQuery({
    queryKey: ['import-rows', record._id, kind, page],
    queryFn: () =>
      api<ImportRow[]>(
        `${importPath(record._id)}/rows?kind=${kind}&offset=${page * PAGE_ROWS}&limit=${PAGE_ROWS}`,
      ),
    placeholderData: keepPreviousData,
    // A new preview of the same file must never show the old one's rows.
    gcTime: 0,
  });
  if (count === 0) {
    return (
      <Typography color="textSecondary" sx={{ py: 6, textAlign: 'center' }}>
        There are no such rows in this file.
      </Typography>
    );
  }
  if (!query.data) return <Pending query={query} />;
  return (
    <>
      <RowTable rows={query.data} />
      {count > PAGE_ROWS && (
        <TablePagination
          component="div"
          count={count}
          page={page}
          rowsPerPage={PAGE_ROWS}
          rowsPerPageOptions={[]}
          onPageChange={(_, next) => setPage(next)}
        />
      )}
    </>
  );
}

export function PreviewRows({ record }: { record: Import }): ReactElement {
  const { counts, notes, layouts } = record;
  const [kind, setKind] = useState(FIRST_SHOWN.find((each) => counts[each] > 0) ?? 'create');
  return (
    <>
      {notes.length > 0 && (
        <Alert severity="warning" variant="outlined" sx={{ bgcolor: 'background.paper', borderRadius: 2 }}>
          <Box
            tabIndex={notes.length > 3 ? 0 : undefined}
            sx={{ maxHeight: notes.length > 3 ? 140 : undefined, overflowY: 'auto' }}
          >
            {notes.map(({ row, column, message }) => (
              <div key={`${row} ${column} ${message}`}>
                <b>
                  {column && row === layouts[0]?.headerRow ? column : `Row ${row}${column && `, ${column}`}`}:
                </b>{' '}
                {message}
              </div>
            ))}
          </Box>
        </Alert>
      )}
      <Card>
        <Tabs
          value={kind}
          onChange={(_, next) => setKind(next)}
          aria-label="Rows of the file"
          sx={{ borderBottom: 1, borderColor: 'divider', '& .MuiTabs-indicator': { display: 'none' } }}
        >
          {(Object.keys(LABELS) as RowKind[]).map((each) => (
            <Tab
              key={each}
              value={each}
              sx={tabStyle}
              label={
                <>
                  <Typography component="span" variant="h2" sx={{ fontSize: { sm: '1.75rem' } }}>
                    {counts[each].toLocaleString('en')}
                  </Typography>{' '}
                  {LABELS[each]}
                </>
              }
            />
          ))}
        </Tabs>
        <div role="tabpanel" aria-label={LABELS[kind]}>
          <Rows key={kind} record={record} kind={kind} />
        </div>
      </Card>
    </>
  );
}
