import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Link, useGetList } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';

export const STATUS_BADGES: Record<Import['status'], ReactElement> = {
  reading: <Badge>reading</Badge>,
  asking: <Badge tone="waiting">needs an answer</Badge>,
  ready: <Badge tone="waiting">not applied</Badge>,
  stale: <Badge tone="waiting">out of date</Badge>,
  applying: <Badge tone="strong">applying</Badge>,
  done: <Badge tone="good">imported</Badge>,
  failed: <Badge>failed</Badge>,
};

/** Whether the server is working on it, so that its status will change by itself. */
export function isBusy(record?: Import): boolean {
  return record?.status === 'reading' || record?.status === 'applying';
}

export function RecentImports(): ReactNode {
  const query = useGetList<Row<Import>>('import', undefined, {
    refetchInterval: ({ state }) => Boolean(state.data?.data.some(isBusy)) && 2000,
  });
  if (!query.error && !query.total) return null;
  return (
    <Section title="Recent files">
      {query.error && <Pending query={query} />}
      {query.data?.map(({ id, fileName, createdAt, status }) => (
        <Wrap key={id} sx={{ flexWrap: 'nowrap', justifyContent: 'space-between', overflowWrap: 'anywhere' }}>
          <div>
            <Link to={`/import?id=${id}`}>{fileName || 'Unnamed file'}</Link>
            <Detail>
              <When at={createdAt} withTime />
            </Detail>
          </div>
          {STATUS_BADGES[status]}
        </Wrap>
      ))}
    </Section>
  );
}
