import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { type ReactElement, useEffect, useRef } from 'react';
import { choicesPath } from '../../catalogue/fitment/bike-address.ts';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { partNameId } from '../../catalogue/parts/PartCard.tsx';
import { TO_BUY } from '../../catalogue/parts/part-address.ts';
import { Catalogue } from '../../catalogue/search/Catalogue.tsx';
import {
  CATALOGUE,
  type CatalogueQuery,
  catalogueTitle,
  searchPath,
} from '../../catalogue/search/catalogue-query.ts';
import { useBrowsing } from '../../catalogue/search/use-browsing.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { useAnswer } from '../../platform/ui/use-answer.ts';
import { AddToBasket } from '../../selling/basket/AddToBasket.tsx';
import { pageTitle } from '../content/brand.ts';

/** What the server rendered the page from. */
interface Props {
  query: CatalogueQuery;
  bike: KnownBike | null;
  results: SearchResults;
  choices: BikeChoices;
}

export function PublicCatalogue(rendered: Props): ReactElement {
  const browsing = useBrowsing(CATALOGUE, rendered.query);
  const { query } = browsing;
  const bike = useChosenBike(rendered.bike);
  const title = catalogueTitle(query);

  // A search is reported once, however it is filtered afterwards.
  const reported = useRef(rendered.query.q);
  const answer = useAnswer(
    searchPath(CATALOGUE, query, bike),
    { path: searchPath(CATALOGUE, rendered.query, rendered.bike), data: rendered.results },
    (path) => {
      const submitted = reported.current !== query.q;
      reported.current = query.q;
      return `${path}&submitted=${submitted}`;
    },
  );

  useEffect(() => {
    document.title = pageTitle(title);
  }, [title]);

  return (
    <div className="page-width pt-5 pb-16 sm:pt-9">
      <h1 className="headline mb-4 text-3xl wrap-anywhere sm:mb-6 sm:text-5xl">
        {title} <span className="stripes ml-2 align-middle" />
      </h1>
      <Catalogue
        browsing={browsing}
        answer={answer}
        bike={bike}
        choices={{ path: choicesPath(rendered.query), data: rendered.choices }}
        buttons={(part, address) => (
          <>
            <a
              href={part.inStock ? address + TO_BUY : address}
              aria-describedby={partNameId(part)}
              className={buttonClass({ look: part.inStock ? 'primary' : 'quiet', small: true })}
            >
              {part.inStock ? 'Buy Now' : 'See part'}
            </a>
            <AddToBasket part={part} compact describedBy={partNameId(part)} />
          </>
        )}
      />
    </div>
  );
}
