import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Badge, type Tone } from '../../platform/display/Badge.tsx';
import { When } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Failed } from '../../platform/layout/States.tsx';
import { importAddress, isBusy } from './use-import.ts';

const STATUSES: Record<Import['status'], [label: string, tone: Tone]> = {
  reading: ['reading', 'neutral'],
  asking: ['needs an answer', 'waiting'],
  ready: ['not applied', 'waiting'],
  stale: ['out of date', 'waiting'],
  applying: ['applying', 'strong'],
  done: ['imported', 'good'],
  failed: ['failed', 'neutral'],
};

export function ImportStatus({ status }: Pick<Import, 'status'>): ReactElement {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function RecentImports(): ReactElement | null {
  const { data, error, refetch } = useQuery({
    queryKey: ['imports'],
    queryFn: () => api<Import[]>('/imports'),
    refetchInterval: ({ state }) => Boolean(state.data?.some(isBusy)) && 2000,
  });
  if (!error && !data?.length) return null;
  return (
    <Section title="Recent files">
      {error && <Failed error={error} retry={refetch} />}
      {data?.map((record) => (
        <Stack
          key={record._id}
          direction="row"
          sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}
        >
          <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
            <Link component={RouterLink} to={importAddress(record)}>
              {record.fileName || 'Unnamed file'}
            </Link>
            <Typography variant="body2" color="textSecondary">
              <When at={record.createdAt} withTime />
            </Typography>
          </Box>
          <ImportStatus status={record.status} />
        </Stack>
      ))}
    </Section>
  );
}
