import { type Import, ROW_KINDS, type RowKind } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Alert, Box, Card } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { RowTable } from './RowTable.tsx';

const LABELS: Record<RowKind, string> = {
  create: 'New',
  update: 'Changed',
  unchanged: 'Unchanged',
  refuse: 'Refused',
  warned: 'Warnings',
};

/** The preview opens on the first of these that the file has. */
const FIRST_SHOWN: RowKind[] = ['update', 'create', 'refuse', 'unchanged'];

function Notes({ record: { notes, layouts } }: { record: Import }): ReactElement {
  const scrolling = notes.length > 3 && { tabIndex: 0, sx: { maxHeight: 140, overflowY: 'auto' } };
  return (
    <Alert severity="warning" variant="outlined" sx={{ bgcolor: 'background.paper', borderRadius: 2 }}>
      <Box {...scrolling}>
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
  );
}

export function PreviewRows({ record }: { record: Import }): ReactElement {
  const { _id: importId, counts, notes } = record;
  const [kind, setKind] = useState(FIRST_SHOWN.find((each) => counts[each] > 0) ?? 'create');
  return (
    <>
      {notes.length > 0 && <Notes record={record} />}
      <Card>
        <Tabs
          label="Rows of the file"
          tabs={ROW_KINDS.map((value) => ({ value, label: LABELS[value], count: counts[value] }))}
          value={kind}
          onChange={setKind}
          sx={{ p: { xs: 1, sm: 1.5 }, borderBottom: 1, borderColor: 'divider' }}
        />
        <InnerList
          key={kind}
          resource="import-rows"
          filter={{ importId, kind, total: counts[kind] }}
          perPage={25}
          none="There are no such rows in this file."
        >
          {() => <RowTable />}
        </InnerList>
      </Card>
    </>
  );
}
