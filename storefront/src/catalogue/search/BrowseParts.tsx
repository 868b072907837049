import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { BikeFinder } from '../garage/BikeFinder.tsx';
import type { RenderedChoices } from '../garage/use-bike-choices.ts';
import { PartGrid } from '../parts/PartGrid.tsx';
import { PartRow } from '../parts/PartRow.tsx';
import { PartTile } from '../parts/PartTile.tsx';
import { PRICES_AWAITED } from '../prices/own-prices.ts';
import { Filters, SortSelect } from './Filters.tsx';
import type { View } from './list-view.ts';
import { NoResults } from './NoResults.tsx';
import { Pager } from './Pager.tsx';
import { ResultSummary } from './ResultSummary.tsx';
import { type Searching, useShownResults } from './use-shown-results.ts';
import { ViewSwitch } from './ViewSwitch.tsx';

const ABOVE_THE_FOLD = 4;

const LOOKS = {
  grid: {
    Card: PartTile,
    layout: 'grid grid-cols-2 gap-x-4 gap-y-8 sm:grid-cols-3 sm:gap-x-5 xl:grid-cols-4',
  },
  list: { Card: PartRow, layout: 'divide-y divide-steel-100 border-y border-steel-100' },
};

interface Props extends Searching {
  choices: RenderedChoices;
  /** The view that the page was rendered in. */
  view: View;
  /** Keeps the public's prices out of sight while a trade customer's own are fetched. */
  awaitsPrices: boolean;
  button: (part: Part) => ReactNode;
}

/** A page of parts as cards or lines. The picker and the filters stand beside it on a desktop, and above it on a phone. */
export function BrowseParts({
  choices,
  view: renderedView,
  awaitsPrices,
  button,
  ...searching
}: Props): ReactElement {
  const { browsing, search, bike } = searching;
  const results = search.data;
  const { fitFor, addressOfPart, finder } = useShownResults(searching);
  const [view, setView] = useState(renderedView);
  const { Card, layout } = LOOKS[view];

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 lg:grid-cols-[15rem_minmax(0,1fr)]">
      <div className="grid grid-cols-1 gap-3 lg:top-24 lg:gap-4 lg:[@media(min-height:52rem)]:sticky">
        <BikeFinder {...finder} beside choices={choices} />
        {/* The garage has this link too, but it is folded away on a phone and needs JavaScript. */}
        {fitFor && (
          <a
            href={bikeAddress(fitFor)}
            className="link -my-2 flex h-10 items-center gap-1 justify-self-start md:not-noscript:hidden"
          >
            This bike's page
            <Icon name="arrow-right" />
          </a>
        )}
        <Filters
          browsing={browsing}
          facets={results?.facets}
          bike={bike}
          className="flex flex-wrap gap-2 max-lg:text-sm max-lg:*:grow lg:flex-col lg:flex-nowrap max-lg:[&>select]:basis-2/5"
        />
      </div>
      <div>
        <ResultSummary browsing={browsing} results={results} className="mb-4">
          <div className="flex shrink-0 gap-2">
            <SortSelect browsing={browsing} className="w-32 max-lg:text-sm sm:w-44" />
            <ViewSwitch browsing={browsing} shown={view} onChange={setView} />
          </div>
        </ResultSummary>
        <div
          aria-busy={search.isPlaceholderData}
          className={awaitsPrices ? PRICES_AWAITED : 'aria-busy:[&_img]:opacity-40'}
        >
          <PartGrid
            layout={layout}
            parts={results?.parts}
            error={search.error}
            reload={search.refetch}
            empty={
              Object.values(browsing.query).some(Boolean) ? <NoResults browsing={browsing} /> : undefined
            }
            card={(part, index) => (
              <Card
                key={part._id}
                part={part}
                fitFor={fitFor}
                address={addressOfPart(part)}
                first={index < ABOVE_THE_FOLD}
              >
                {button(part)}
              </Card>
            )}
          />
        </div>
        {results && <Pager browsing={browsing} total={results.total} />}
      </div>
    </div>
  );
}
