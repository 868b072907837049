import Link, { type LinkProps } from '@mui/material/Link';
import type { ReactElement } from 'react';
import { useGetManyAggregate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Badge } from './Badge.tsx';

interface Props extends Pick<LinkProps, 'color' | 'underline' | 'children'> {
  resource: 'parts' | 'orders';
  id: string;
}

/** For history, which outlives what it names. All such links on a page are checked in one request. */
export function RecordLink({ resource, id, ...link }: Props): ReactElement {
  const { data } = useGetManyAggregate(resource, { ids: [id] });
  return data?.length === 0 ? (
    <>
      <strong>{link.children}</strong> <Badge>deleted</Badge>
    </>
  ) : (
    <Link component={RouterLink} to={`/${resource}/${id}`} {...link} />
  );
}
