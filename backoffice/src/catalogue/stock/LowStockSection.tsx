import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { PartLabel } from '../parts/PartLabel.tsx';
import { LeftBadge } from './LowStockList.tsx';

export function LowStockSection({ threshold }: { threshold: number }): ReactElement {
  const query = useQuery({
    queryKey: ['low-stock', 'lowest'],
    queryFn: () => apiPage<Part>('/stock/low', { range: [0, 4], sort: ['maxqty', 'ASC'] }),
  });
  const low = query.data;
  return (
    <Section title="Low stock" hint={`Parts with ${threshold} or fewer available.`}>
      {!low && <Pending query={query} />}
      {low?.total === 0 && <Typography color="textSecondary">Nothing is running out.</Typography>}
      {low?.items.map((part) => (
        <Stack
          key={part._id}
          direction="row"
          sx={{ justifyContent: 'space-between', alignItems: 'center', gap: 1 }}
        >
          <PartLabel part={part} />
          <LeftBadge part={part} />
        </Stack>
      ))}
      {low && low.total > low.items.length && (
        <Link component={RouterLink} to="/low-stock" variant="body2">
          See all {low.total.toLocaleString('en')}
        </Link>
      )}
    </Section>
  );
}
