import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { CategoryDetail } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { AstroGlobal } from 'astro';
import { findCategory } from '../../catalogue/categories/find-category.ts';
import { addressOf, bikeOf, choicesPath, fieldsOf } from '../../catalogue/fitment/bike-address.ts';
import { garageBike } from '../../catalogue/garage/garage-bike.ts';
import { OWN_PRICES_COOKIE } from '../../catalogue/prices/own-prices.ts';
import {
  lastPage,
  listingOf,
  pageField,
  pageOf,
  readQuery,
  searchPath,
} from '../../catalogue/search/catalogue-query.ts';
import { addressProblem } from '../../catalogue/search/check-address.ts';
import { rememberedView, type View } from '../../catalogue/search/list-view.ts';
import type { RenderedSearch } from '../../catalogue/search/use-search-results.ts';
import { read } from '../../platform/api/page-api.ts';

/** What the server renders a list of parts from. */
export interface RenderedCatalogue extends RenderedSearch {
  choices: BikeChoices;
  view: View;
  category?: CategoryDetail;
}

/** Reads /parts or a category's page. It gives a redirect if the address is out of date, and words if it is wrong. */
export async function readCatalogue(
  astro: AstroGlobal,
  category?: CategoryDetail,
): Promise<RenderedCatalogue | Response | string> {
  const query = readQuery(astro.url.searchParams);
  const problem = addressProblem(query);
  if (problem) {
    astro.response.status = 400;
    return problem;
  }

  const listing = listingOf(category);
  const bike = garageBike(astro);
  const [results, choices] = await Promise.all([
    read<SearchResults>(astro, `${searchPath(listing, query, bike)}&submitted=true`),
    read<BikeChoices>(astro, choicesPath(query)),
  ]);

  const isAsked = (text: string): boolean => fold(text) === fold(query.category);
  const isUnknown = query.category && !results.facets.categories.some(({ value }) => isAsked(value));
  const named = isUnknown && (await findCategory(astro, { name: query.category }));
  const isRenamed = named && !isAsked(named.name) && !isAsked(joinPath(named.path));
  if (isRenamed) return astro.redirect(addressOf(named.address, { ...query, category: '' }), 301);

  const page = Math.min(pageOf(query), lastPage(listing, results.total));
  // The search words may name another bike than the filter does. Their bike wins, so the address is corrected.
  const overruled = bikeOf(query) && !isSameBike(bikeOf(query), results.fitFor);
  if (overruled || page < pageOf(query)) {
    const corrected = { ...query, ...(overruled && fieldsOf(results.fitFor)), page: pageField(page) };
    return astro.redirect(addressOf(listing.path, corrected));
  }
  const ownPrices = astro.cookies.has(OWN_PRICES_COOKIE);
  // An island's props travel in the HTML, and no card shows a description.
  for (const part of results.parts) part.description = '';
  return { query, bike, results, choices, category, ownPrices, view: rememberedView(astro) };
}
