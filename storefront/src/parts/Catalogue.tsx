import type { BikeChoices } from '@motorcycle-parts/shared/fitment/bike-choice-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/search/search-schemas';
import type { ReactElement, ReactNode } from 'react';
import { BikeFinder } from '../fitment/BikeFinder.tsx';
import { fieldsOf } from '../fitment/bike-address.ts';
import { isSameBike } from '../garage/garage.ts';
import { Filters } from '../search/Filters.tsx';
import { NoResults } from '../search/NoResults.tsx';
import { Pager } from '../search/Pager.tsx';
import { ResultSummary } from '../search/ResultSummary.tsx';
import type { Browsing } from '../search/use-browsing.ts';
import type { Answer, Seed } from '../ui/use-answer.ts';
import { PartCard } from './PartCard.tsx';
import { PartGrid } from './PartGrid.tsx';
import { partAddress } from './part-address.ts';

const ABOVE_THE_FOLD = 3;

interface Props {
  browsing: Browsing;
  answer: Answer<SearchResults>;
  /** The garage's bike. */
  bike: KnownBike | null;
  choices?: Seed<BikeChoices>;
  /** The part that the customer came for. */
  pickId?: string | null;
  buttons: (part: Part, address: string) => ReactNode;
}

/** The picker, the filters and a page of parts, for /parts and /purchase alike. */
export function Catalogue({ browsing, answer, bike, choices, pickId, buttons }: Props): ReactElement {
  const { listing, query, go } = browsing;
  const { make, model, year, page: _page, ...others } = query;
  const results = answer.error ? undefined : answer.data;
  const fitFor = results?.fitFor ?? null;
  const linkedBike = isSameBike(fitFor, bike) ? null : fitFor;

  return (
    <>
      <BikeFinder
        action={listing.path}
        button="Find parts"
        picked={make ? { make, model, year } : fieldsOf(bike)}
        keep={others}
        choices={choices}
        onPick={go}
      />
      <Filters browsing={browsing} facets={answer.data?.facets} bike={bike} />
      <ResultSummary browsing={browsing} results={results} />
      <div aria-busy={answer.stale} className="aria-busy:[&_img]:opacity-40">
        <PartGrid
          parts={results?.parts}
          error={answer.error}
          reload={answer.reload}
          empty={Object.values(query).some(Boolean) ? <NoResults browsing={browsing} /> : undefined}
          card={(part, index) => (
            <PartCard
              key={part._id}
              part={part}
              bike={linkedBike}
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
