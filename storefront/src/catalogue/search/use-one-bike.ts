import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SearchResults, Understood } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { useEffect, useReducer, useRef } from 'react';
import { bikeOf, fieldsOf } from '../fitment/bike-address.ts';
import { adoptBike } from '../garage/adopt-bike.ts';
import { chosenBike } from '../garage/garage-storage.ts';
import type { CatalogueQuery } from './catalogue-query.ts';
import type { Browsing } from './use-browsing.ts';

/** The search words, less any that name a different bike, since a bike in the words wins over the chosen one. */
export function wordsFor(bike: KnownBike | null, q: string, understood: Understood | null): string {
  const namesAnother =
    understood?.make && understood.model && !isSameBike(countingBike(understood, bike), bike);
  return namesAnother ? understood.rest : q;
}

function bikeAndWords({ q, make, model, year }: CatalogueQuery): string {
  return JSON.stringify([q, make, model, year]);
}

/**
 * The bike that a new address or search names becomes the chosen one. After that the address follows the choice,
 * which another tab or a sign-out may change. `results` must be those of the current address, or undefined: only the
 * server knows which bike the words name, and whether an address that was typed by hand names a valid one.
 */
export function useOneBike({ query, correct }: Browsing, results: SearchResults | undefined): void {
  // The bike and words of the last address that was dealt with, by which a new address is recognised.
  const handled = useRef<string>(undefined);
  const [, renderAgain] = useReducer((count) => count + 1, 0);

  useEffect(() => {
    // When Back restores the page from the browser's memory, the bike in its address must be adopted again.
    function restored({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      handled.current = undefined;
      renderAgain();
    }
    // Captured, so that it runs before the garage's listeners make the page render.
    addEventListener('pageshow', restored, true);
    return () => removeEventListener('pageshow', restored, true);
  }, []);

  // This has no list of dependencies: it runs after every render, and a change of the chosen bike causes one.
  useEffect(() => {
    const isNew = handled.current !== bikeAndWords(query);
    // Back may come before this address has its results, and the earlier address is then new again.
    if (isNew) handled.current = undefined;
    if (!results) return;
    const filtered = bikeOf(query);
    if (isNew && countingBike(results.understood, filtered)) adoptBike(results.fitFor);

    const bike = chosenBike();
    const agreed = {
      ...query,
      ...(filtered && !isSameBike(filtered, bike) && fieldsOf(bike)),
      q: wordsFor(bike, query.q, results.understood),
    };
    handled.current = bikeAndWords(agreed);
    if (handled.current !== bikeAndWords(query)) correct(agreed);
  });
}
