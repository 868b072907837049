import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';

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

function entry({ _id, fileName, createdAt, status }: Import): Entry {
  const title = <Link to={`/import?id=${_id}`}>{fileName || 'Unnamed file'}</Link>;
  return { key: _id, title, at: createdAt, aside: STATUS_BADGES[status] };
}

export function RecentImports(): ReactNode {
  const query = useOnly<{ items: Import[] }>('import', undefined, {
    refetchInterval: ({ state }) => Boolean(state.data?.items.some(isBusy)) && 2000,
  });
  if (!query.error && !query.data?.items.length) return null;
  return (
    <Section title="Recent files">
      {query.error && <Pending query={query} />}
      <Entries items={query.data?.items ?? []} entry={entry} />
    </Section>
  );
}
