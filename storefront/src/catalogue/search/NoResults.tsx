import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Empty } from '../../platform/ui/States.tsx';
import { NO_QUERY } from './catalogue-query.ts';
import { QueryLink } from './QueryLink.tsx';
import type { Browsing } from './use-browsing.ts';

export function NoResults({ browsing }: { browsing: Browsing }): ReactElement {
  const { q, make, category, brand, inStock, sale } = browsing.query;
  const filtered = [make, category, brand, inStock, sale].some(Boolean);
  const keptSearch = filtered ? q : '';
  const advice = filtered
    ? 'Nothing is listed for all of those choices at once.'
    : 'Check the spelling, try fewer words, or search for the number on your old part.';
  return (
    <Empty title="No parts match" text={advice}>
      <QueryLink
        browsing={browsing}
        to={{ ...NO_QUERY, q: keptSearch }}
        className={buttonClass({ look: 'quiet', small: true })}
      >
        {keptSearch
          ? 'Search without the filters'
          : browsing.listing.categoryId
            ? 'Show all in this category'
            : 'Show all parts'}
      </QueryLink>
    </Empty>
  );
}
