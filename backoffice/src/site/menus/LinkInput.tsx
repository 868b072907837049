import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Page } from '@motorcycle-parts/shared/site/pages/page-schemas';
import { type ReactElement, useId } from 'react';
import { TextInput, useGetList } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';

const PLACES = [
  { address: '/', title: 'Home' },
  { address: '/parts', title: 'All parts' },
  { address: '/categories', title: 'Categories' },
  { address: '/blogs', title: 'Blog' },
];

const PAGES = { pagination: { page: 1, perPage: LIMITS.pages }, filter: { kind: ['page', 'policy'] } };

/** Takes any address, and suggests the shop's own pages. */
export function LinkInput({ source }: { source: string }): ReactElement {
  const list = useId();
  const { data: pages = [] } = useGetList<Row<Page>>('pages', PAGES, { staleTime: 10_000 });
  return (
    <div>
      <TextInput
        source={source}
        label="Leads to"
        placeholder="/parts?q=chain"
        slotProps={{ htmlInput: { list } }}
      />
      <datalist id={list}>
        {[...PLACES, ...pages].map(({ address, title }) => (
          <option key={address} value={address} label={title} />
        ))}
      </datalist>
    </div>
  );
}
