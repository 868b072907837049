import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Empty } from '../../platform/ui/States.tsx';
import { addressOf } from '../fitment/bike-address.ts';
import { isFiltered, NO_QUERY } from './catalogue-query.ts';
import { QueryLink } from './QueryLink.tsx';
import type { Browsing } from './use-browsing.ts';

export function NoResults({ browsing }: { browsing: Browsing }): ReactElement {
  const { q } = browsing.query;
  const filtered = isFiltered(browsing.query);
  const keptSearch = filtered ? q : '';
  const advice = filtered
    ? 'Nothing is listed for all of those choices at once.'
    : 'Check the spelling, try fewer words, or search for the number on your old part.';
  return (
    <Empty title="No parts match" text={advice}>
      <QueryLink browsing={browsing} to={{ ...NO_QUERY, q: keptSearch }} className={buttonClass()}>
        {keptSearch
          ? 'Search without the filters'
          : browsing.listing.categoryId
            ? 'Show all in this category'
            : 'Show all parts'}
      </QueryLink>
      {q && !filtered && (
        <a href={addressOf('/ask', { name: q })} rel="nofollow" className="link py-2">
          Ask us for it
        </a>
      )}
    </Empty>
  );
}
