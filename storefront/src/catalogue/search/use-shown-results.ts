import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ComponentProps, useEffect } from 'react';
import { bikeOf, pickedFields } from '../fitment/bike-address.ts';
import type { BikeFinder } from '../garage/BikeFinder.tsx';
import { partAddress } from '../parts/part-address.ts';
import { lastPage, pageField, pageOf } from './catalogue-query.ts';
import type { Browsing } from './use-browsing.ts';
import { useOneBike, wordsFor } from './use-one-bike.ts';

export interface Searching {
  browsing: Browsing;
  search: UseQueryResult<SearchResults>;
  /** The chosen bike. */
  bike: KnownBike | null;
}

interface Shown {
  /** The bike that each part's `fit` was worked out for. */
  fitFor: KnownBike | null;
  addressOfPart: (part: Part) => string;
  finder: ComponentProps<typeof BikeFinder>;
}

/** Keeps the address, the chosen bike and the results in step, and gives what every list of parts shows of them. */
export function useShownResults({ browsing, search, bike }: Searching): Shown {
  const { listing, query, go, correct } = browsing;
  const { q, category, brand, inStock, sale, sort } = query;
  const fitFor = search.data?.fitFor ?? null;
  const current = search.isPlaceholderData ? undefined : search.data;
  const understood = current?.understood ?? null;
  useOneBike(browsing, current);

  const last = current && lastPage(listing, current.total);
  useEffect(() => {
    if (last && pageOf(query) > last) correct({ page: pageField(last) });
  });

  return {
    fitFor,
    addressOfPart: (part) => partAddress(part, isSameBike(fitFor, bike) ? null : fitFor),
    finder: {
      action: listing.path,
      button: 'Find parts',
      picked: pickedFields(query, countingBike(bikeOf(query), bike)),
      keep: { q: wordsFor(null, q, understood), category, brand, inStock, sale, sort },
      onPick: (fields) => go({ ...fields, q: wordsFor(bikeOf(fields), q, understood) }),
    },
  };
}
