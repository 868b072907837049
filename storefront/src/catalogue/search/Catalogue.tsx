import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Loading } from '../../platform/ui/States.tsx';
import { BikeFinder } from '../garage/BikeFinder.tsx';
import { useBikeChoices } from '../garage/use-bike-choices.ts';
import { PartCard } from '../parts/PartCard.tsx';
import { PartGrid } from '../parts/PartGrid.tsx';
import { Filters, SortSelect } from './Filters.tsx';
import { NoResults } from './NoResults.tsx';
import { Pager } from './Pager.tsx';
import { ResultSummary } from './ResultSummary.tsx';
import { type Searching, useShownResults } from './use-shown-results.ts';

const ABOVE_THE_FOLD = 3;

interface Props extends Searching {
  /** The part that the customer came for. */
  pickId: string | null;
  buttons: (part: Part) => ReactNode;
}

/** The picker and the filters, above a page of the large cards that /purchase has. */
export function Catalogue({ pickId, buttons, ...searching }: Props): ReactElement {
  const { browsing, search, bike } = searching;
  const results = search.data;
  const { fitFor, addressOfPart, finder } = useShownResults(searching);
  // The picker is left out in a shop without bikes, and the rest must not move up once that is known.
  const bikes = useBikeChoices(finder.picked);
  if (!bikes.isFetched && !bikes.data) return <Loading />;

  return (
    <>
      <BikeFinder {...finder} />
      <Filters
        browsing={browsing}
        // This page loads its parts in the browser, and a filter that came with them would move what is below it.
        facets={results && { ...results.facets, onSale: undefined }}
        bike={bike}
        className="mt-3 grid grid-cols-2 gap-2 sm:mt-5 sm:flex sm:flex-wrap sm:gap-3 sm:[&>select]:w-48"
      >
        <SortSelect browsing={browsing} className="sm:ml-auto" />
      </Filters>
      <ResultSummary browsing={browsing} results={results} className="my-4 sm:my-6" />
      <div aria-busy={search.isPlaceholderData} className="aria-busy:[&_img]:opacity-40">
        <PartGrid
          parts={results?.parts}
          error={search.error}
          reload={search.refetch}
          empty={Object.values(browsing.query).some(Boolean) ? <NoResults browsing={browsing} /> : undefined}
          card={(part, index) => (
            <PartCard
              key={part._id}
              part={part}
              fitFor={fitFor}
              address={addressOfPart(part)}
              chosen={part._id === pickId}
              first={index < ABOVE_THE_FOLD}
            >
              {buttons(part)}
            </PartCard>
          )}
        />
      </div>
      {results && <Pager browsing={browsing} total={results.total} />}
    </>
  );
}
