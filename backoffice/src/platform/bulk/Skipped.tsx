import type { BulkReport } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { Alert, Box } from '@mui/material';
import type { ReactNode } from 'react';

/** The rows that a bulk action leaves out, by reason. */
export function Skipped({ report }: { report: BulkReport }): ReactNode {
  return report.skipped.map(({ reason, count, rows }) => (
    <Alert key={`${reason} ${rows[0]?._id}`} role="note" severity="warning" sx={{ displayPrint: 'none' }}>
      <strong>{count.toLocaleString('en')} skipped.</strong> {reason}
      <Box
        component="details"
        sx={{ overflowWrap: 'anywhere', '& summary': { cursor: 'pointer' } }}
        open={count <= 5}
      >
        <summary>Which</summary>
        {rows.map(({ name }) => name).join(', ')}
        {count > rows.length && ` and ${(count - rows.length).toLocaleString('en')} more`}
      </Box>
    </Alert>
  ));
}
