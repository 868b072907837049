import { useEffect, useEffectEvent, useState } from 'react';
import { one } from '../../platform/browser/elements.ts';
import { addressOf } from '../fitment/bike-address.ts';
import { type CatalogueQuery, type Listing, readQuery } from './catalogue-query.ts';

type Changes = Partial<CatalogueQuery>;

export interface Browsing {
  listing: Listing;
  query: CatalogueQuery;
  /** The listing's address after these changes. It leads to the first page, unless the changes name a page. */
  addressWith: (changes: Changes) => string;
  go: (changes: Changes) => void;
  /** Changes the address in place, so that Back does not return to the wrong one. */
  correct: (changes: Changes) => void;
}

/** The header's search box, which lies outside the island. */
function searchInput(): HTMLInputElement {
  return one('#search') as HTMLInputElement;
}

/** Keeps a listing's query, the browser's address and the header's search box in step, without loading pages. */
export function useBrowsing(listing: Listing, initial: CatalogueQuery): Browsing {
  const [query, setQuery] = useState(initial);
  const addressWith = (changes: Changes): string =>
    addressOf(listing.path, { ...query, page: '', ...changes });

  function follow(): void {
    const next = readQuery(new URLSearchParams(location.search));
    searchInput().value = next.q;
    setQuery(next);
  }

  function go(changes: Changes): void {
    const address = addressWith(changes);
    if (address !== location.pathname + location.search) history.pushState(null, '', address);
    follow();
  }

  function correct(changes: Changes): void {
    history.replaceState(history.state, '', addressWith(changes));
    follow();
  }

  const onBack = useEffectEvent(follow);
  // A new search keeps the bike, and drops the filters that suited the last one.
  const onSearch = useEffectEvent((event: Event): void => {
    // From a category's page the form goes on to the whole catalogue.
    if (listing.categoryId) return;
    event.preventDefault();
    go({ q: searchInput().value.trim(), category: '', brand: '', inStock: '', sale: '', sort: '' });
  });

  useEffect(() => {
    const listening = new AbortController();
    const input = searchInput();
    input.value ||= new URLSearchParams(location.search).get('q') ?? '';
    addEventListener('popstate', () => onBack(), listening);
    input.form?.addEventListener('submit', (event) => onSearch(event), listening);
    return () => listening.abort();
  }, []);

  return { listing, query, addressWith, go, correct };
}
