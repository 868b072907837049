import { type ReactElement, useEffect } from 'react';
import { Subcategories } from '../../catalogue/categories/Subcategories.tsx';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { partNameId } from '../../catalogue/parts/PartCard.tsx';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { BrowseParts } from '../../catalogue/search/BrowseParts.tsx';
import { catalogueTitle, listingOf } from '../../catalogue/search/catalogue-query.ts';
import { useBrowsing } from '../../catalogue/search/use-browsing.ts';
import { useSearchResults } from '../../catalogue/search/use-search-results.ts';
import { AddToBasket } from '../../selling/basket/AddToBasket.tsx';
import { showTitle } from '../layout/page-title.ts';
import type { RenderedCatalogue } from './read-catalogue.ts';

const ONE_ROW = 6;

export function PublicCatalogue(rendered: RenderedCatalogue): ReactElement {
  const { category, view } = rendered;
  const browsing = useBrowsing(listingOf(category), rendered.query);
  const { query } = browsing;
  const bike = useChosenBike(rendered.bike);
  const search = useSearchResults(browsing, bike, { rendered });
  const isTrade = useIsTrade();
  const title = catalogueTitle(query, category);

  useEffect(() => {
    showTitle(title);
  }, [title]);

  return (
    <>
      <h1 className="page-title mb-3 sm:mb-5">{title}</h1>
      {category?.description && !query.page && (
        <p className="mb-4 max-w-3xl whitespace-pre-line text-graphite sm:-mt-2 sm:mb-5">
          {category.description}
        </p>
      )}
      {(category || !(query.q || query.category)) && (
        <Subcategories
          categories={search.data?.facets.subcategories ?? []}
          keep={{ ...query, page: '' }}
          most={category ? undefined : ONE_ROW}
        />
      )}
      <BrowseParts
        browsing={browsing}
        search={search}
        bike={bike}
        view={view}
        awaitsPrices={(rendered.ownPrices || isTrade) && search.data === rendered.results}
        choices={{ fields: rendered.query, data: rendered.choices }}
        button={(part) => <AddToBasket part={part} compact describedBy={partNameId(part)} />}
      />
    </>
  );
}
