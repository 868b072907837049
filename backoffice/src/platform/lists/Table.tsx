import type { ReactElement, ReactNode } from 'react';
import { DataTable } from 'react-admin';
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
  '& tr > :last-of-type': { pr: 1.5 },
  '& td.figure': { whiteSpace: 'nowrap' },
  '& .actions': { width: '1%', whiteSpace: 'nowrap', pl: 0 },
  '& .wide': { [theme.breakpoints.down('lg')]: { display: 'none' } },
  '& .narrow': { display: { lg: 'none' } },
  '& .roomy': { [theme.breakpoints.down('sm')]: { display: 'none' } },
  '& .phone': { display: { sm: 'none' } },
};

/** For the head of a column of buttons, which only screen readers need. */
export const ACTIONS_LABEL = (
  <span style={{ position: 'absolute', width: 1, height: 1, overflow: 'hidden', clipPath: 'inset(50%)' }}>
    Actions
  </span>
);

/** Rows are opened by their links, so that mouse and keyboard work alike and text can be selected. */
export function Table({ children }: { children: ReactNode }): ReactElement {
  return (
    <DataTable bulkActionButtons={false} rowClick={false} sx={style}>
      {children}
    </DataTable>
  );
}
