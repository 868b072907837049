import Pagination from '@mui/material/Pagination';
import type { ReactNode } from 'react';

export const PAGE_ROWS = 10;

interface Props {
  /** Completes "Pages of …". */
  of: string;
  total: number;
  page: number;
  turn: (page: number) => void;
}

/** For a list inside a part's page. */
export function Pager({ of, total, page, turn }: Props): ReactNode {
  return (
    total > PAGE_ROWS && (
      <Pagination
        aria-label={`Pages of ${of}`}
        count={Math.ceil(total / PAGE_ROWS)}
        page={page}
        siblingCount={0}
        onChange={(_, to) => turn(to)}
        sx={{ alignSelf: 'center' }}
      />
    )
  );
}
