import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import { type ReactElement, useEffect } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { partNameId } from '../../catalogue/parts/PartCard.tsx';
import { TO_BUY } from '../../catalogue/parts/part-address.ts';
import { Catalogue } from '../../catalogue/search/Catalogue.tsx';
import { CATALOGUE, catalogueTitle } from '../../catalogue/search/catalogue-query.ts';
import { useBrowsing } from '../../catalogue/search/use-browsing.ts';
import { type RenderedSearch, useSearchResults } from '../../catalogue/search/use-search-results.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { AddToBasket } from '../../selling/basket/AddToBasket.tsx';
import { showTitle } from '../layout/page-title.ts';

/** What the server rendered the page from. */
interface Props extends RenderedSearch {
  choices: BikeChoices;
}

export function PublicCatalogue(rendered: Props): ReactElement {
  const browsing = useBrowsing(CATALOGUE, rendered.query);
  const bike = useChosenBike(rendered.bike);
  const search = useSearchResults(browsing, bike, { rendered });
  const title = catalogueTitle(browsing.query);

  useEffect(() => {
    showTitle(title);
  }, [title]);

  return (
    <div className="page-width pt-5 pb-16 sm:pt-9">
      <h1 className="headline mb-4 text-3xl wrap-anywhere sm:mb-6 sm:text-5xl">
        {title} <span className="stripes ml-2 align-middle" />
      </h1>
      <Catalogue
        browsing={browsing}
        search={search}
        bike={bike}
        choices={{ fields: rendered.query, data: rendered.choices }}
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
