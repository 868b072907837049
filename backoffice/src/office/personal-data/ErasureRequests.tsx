import type { ErasureRequest } from '@motorcycle-parts/shared/people/personal-data/personal-data-schemas';
import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement, ReactNode } from 'react';
import { Link, type UseGetListHookValue, useGetList } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { personalDataAddress } from '../../people/users/PersonalDataLink.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';

const SHOWN = 50;

export function useErasureRequests(): UseGetListHookValue<Row<ErasureRequest>> {
  return useGetList('erasure-requests', {
    sort: { field: 'askedAt', order: 'ASC' },
    pagination: { page: 1, perPage: SHOWN },
  });
}

export function DueBadge({ dueOn }: { dueOn: string }): ReactElement {
  return <Badge tone="waiting">{`answer by ${formatDay(dueOn)}`}</Badge>;
}

function entry({ _id, name, email, askedAt, dueOn }: ErasureRequest): Entry {
  return {
    key: _id,
    title: (
      <>
        <Link to={personalDataAddress(email)}>{name}</Link> <DueBadge dueOn={dueOn} />
      </>
    ),
    text: email,
    at: askedAt,
  };
}

export function ErasureRequests(): ReactNode {
  const query = useErasureRequests();
  const { data, total = 0 } = query;
  if (data?.length === 0) return null;
  return (
    <Section
      title="Asking to be erased"
      hint={total > SHOWN ? `The oldest ${SHOWN} of ${total}.` : undefined}
    >
      {data ? <Entries items={data} entry={entry} /> : <Pending query={query} />}
    </Section>
  );
}

export const erasureRequestResource: ShopResource = {
  name: 'erasure-requests',
  access: { list: 'users.erase' },
};
