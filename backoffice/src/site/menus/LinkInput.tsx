import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Page } from '@motorcycle-parts/shared/site/pages/page-schemas';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { SuggestInput } from '../../platform/forms/inputs.tsx';

const PLACES = [
  { address: '/', title: 'Home' },
  { address: '/parts', title: 'All parts' },
  { address: '/categories', title: 'Categories' },
  { address: '/blogs', title: 'Blog' },
];

const PAGES = { pagination: { page: 1, perPage: LIMITS.pages }, filter: { kind: ['page', 'policy'] } };

/** Takes any address, and suggests the shop's own pages. */
export function LinkInput({ source }: { source: string }): ReactElement {
  const { data: pages = [] } = useGetList<Row<Page>>('pages', PAGES, { staleTime: 10_000 });
  const places = [...PLACES, ...pages].map(({ address, title }) => ({ value: address, label: title }));
  return <SuggestInput source={source} label="Leads to" placeholder="/parts?q=chain" suggestions={places} />;
}
