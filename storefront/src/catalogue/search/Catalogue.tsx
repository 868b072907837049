import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { bikeOf, pickedFields } from '../fitment/bike-address.ts';
import { BikeFinder, type RenderedChoices } from '../garage/BikeFinder.tsx';
import { PartCard } from '../parts/PartCard.tsx';
import { PartGrid } from '../parts/PartGrid.tsx';
import { partAddress } from '../parts/part-address.ts';
import { lastPage, pageField, pageOf } from './catalogue-query.ts';
import { Filters } from './Filters.tsx';
import { NoResults } from './NoResults.tsx';
import { Pager } from './Pager.tsx';
import { ResultSummary } from './ResultSummary.tsx';
import type { Browsing } from './use-browsing.ts';
import { useOneBike, wordsFor } from './use-one-bike.ts';

const ABOVE_THE_FOLD = 3;

interface Props {
  browsing: Browsing;
  search: UseQueryResult<SearchResults>;
  /** The chosen bike. */
  bike: KnownBike | null;
  choices?: RenderedChoices;
  /** The part that the customer came for. */
  pickId?: string | null;
  buttons: (part: Part, address: string) => ReactNode;
}

/** The picker, the filters and a page of parts, for /parts and /purchase alike. */
export function Catalogue({ browsing, search, bike, choices, pickId, buttons }: Props): ReactElement {
  const { listing, query, go, correct } = browsing;
  const { q, category, brand, inStock, sort } = query;
  const results = search.data;
  const fitFor = results?.fitFor ?? null;
  const linkedBike = isSameBike(fitFor, bike) ? null : fitFor;
  const current = search.isPlaceholderData ? undefined : results;
  const understood = current?.understood ?? null;
  useOneBike(browsing, current);

  const last = current && lastPage(listing, current.total);
  useEffect(() => {
    if (last && pageOf(query) > last) correct({ page: pageField(last) });
  });

  return (
    <>
      <BikeFinder
        action={listing.path}
        button="Find parts"
        picked={pickedFields(query, countingBike(bikeOf(query), bike))}
        keep={{ q: wordsFor(null, q, understood), category, brand, inStock, sort }}
        choices={choices}
        onPick={(fields) => go({ ...fields, q: wordsFor(bikeOf(fields), q, understood) })}
      />
      <Filters browsing={browsing} facets={results?.facets} bike={bike} />
      <ResultSummary browsing={browsing} results={results} />
      <div aria-busy={search.isPlaceholderData} className="aria-busy:[&_img]:opacity-40">
        <PartGrid
          parts={results?.parts}
          error={search.error}
          reload={search.refetch}
          empty={Object.values(query).some(Boolean) ? <NoResults browsing={browsing} /> : undefined}
          card={(part, index) => (
            <PartCard
              key={part._id}
              part={part}
              fitFor={fitFor}
              address={partAddress(part, linkedBike)}
              chosen={part._id === pickId}
              first={index < ABOVE_THE_FOLD}
            >
              {buttons(part, partAddress(part, linkedBike))}
            </PartCard>
          )}
        />
      </div>
      {results && <Pager browsing={browsing} total={results.total} />}
    </>
  );
}
