import type { Movement } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import List from '@mui/material/List';
import Typography from '@mui/material/Typography';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { PAGE_ROWS, Pager } from '../../platform/lists/Pager.tsx';
import { MovementRow } from './MovementRow.tsx';

export function StockHistory({ partId }: { partId: string }): ReactElement {
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['stock', partId, page],
    queryFn: () =>
      apiPage<Movement>(`/parts/${partId}/stock`, { range: [(page - 1) * PAGE_ROWS, page * PAGE_ROWS - 1] }),
    placeholderData: keepPreviousData,
  });
  const { data } = query;

  return (
    <Section title="Stock history">
      {!data && <Pending query={query} />}
      {data?.total === 0 && <Typography color="textSecondary">This part has had no stock yet.</Typography>}
      {data && data.total > 0 && (
        <>
          <List disablePadding>
            {data.items.map((movement) => (
              <MovementRow key={movement._id} movement={movement} />
            ))}
          </List>
          <Pager of="stock history" total={data.total} page={page} turn={setPage} />
        </>
      )}
    </Section>
  );
}
