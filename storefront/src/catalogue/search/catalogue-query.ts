import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { PageQuery } from '@motorcycle-parts/shared/platform/api/client';
import { addressOf, bikeOf, bikeParameter, readBikeFields } from '../fitment/bike-address.ts';

/** A page that lists parts. */
export interface Listing {
  path: string;
  pageSize: number;
  /** A category's page lists only the parts in it and below it. */
  categoryId?: string;
  /** Whether the page offers the categories below it. */
  offersCategories?: boolean;
}

export const CATALOGUE: Listing = { path: '/parts', pageSize: 24, offersCategories: true };
export const PURCHASE: Listing = { path: '/purchase', pageSize: 48 };
export const LAST_PAGE = 100_000;

export function listingOf(category: Category | undefined): Listing {
  return category ? { ...CATALOGUE, path: category.address, categoryId: category._id } : CATALOGUE;
}

export const SORTS = new Map<string, { label: string; sort: PageQuery['sort'] }>([
  ['price', { label: 'Lowest price', sort: ['price', 'ASC'] }],
  ['-price', { label: 'Highest price', sort: ['price', 'DESC'] }],
  ['name', { label: 'Name, A to Z', sort: ['name', 'ASC'] }],
  ['newest', { label: 'Newest', sort: ['_id', 'DESC'] }],
]);

const FIELDS = [
  'q',
  'make',
  'model',
  'year',
  'category',
  'brand',
  'inStock',
  'sale',
  'sort',
  'page',
] as const;

/** The parameters of a listing's address. One that is not set is an empty string. */
export type CatalogueQuery = Record<(typeof FIELDS)[number], string>;

export function readQuery(parameters: URLSearchParams): CatalogueQuery {
  const entries = FIELDS.map((field) => [field, parameters.get(field)?.trim() ?? '']);
  const query = { ...(Object.fromEntries(entries) as CatalogueQuery), ...readBikeFields(parameters) };
  if (query.inStock !== 'true') query.inStock = '';
  if (query.sale !== 'running') query.sale = '';
  return query;
}

export const NO_QUERY = readQuery(new URLSearchParams());

export function isFiltered({ make, category, brand, inStock, sale }: CatalogueQuery): boolean {
  return [make, category, brand, inStock, sale].some(Boolean);
}

export function pageOf({ page }: CatalogueQuery): number {
  return Number(page) || 1;
}

export function lastPage({ pageSize }: Pick<Listing, 'pageSize'>, total: number): number {
  return Math.max(Math.ceil(total / pageSize), 1);
}

/** The first page has one address, which is the one without a number. */
export function pageField(page: number): string {
  return page > 1 ? String(page) : '';
}

/** The API's search for an address. A bike in the address leaves out the parts for other bikes. */
export function searchPath(listing: Listing, query: CatalogueQuery, chosen: KnownBike | null): string {
  const { pageSize, categoryId, offersCategories } = listing;
  const { q, make, category, brand, inStock, sale, sort } = query;
  const named = bikeOf(query);
  const wanted = { q, make: named ? '' : make, category, categoryId, brand, sale, inStock: inStock !== '' };
  const filter = Object.entries(wanted).filter(([, value]) => value);
  const first = (pageOf(query) - 1) * pageSize;
  const path = addressOf('/search', {
    filter: JSON.stringify(Object.fromEntries(filter)),
    range: JSON.stringify([first, first + pageSize - 1]),
    sort: JSON.stringify(SORTS.get(sort)?.sort),
    onlyForBike: named ? 'true' : '',
    subcategories: offersCategories ? 'true' : '',
  });
  const bike = countingBike(named, chosen);
  return bike ? `${path}&${bikeParameter(bike)}` : path;
}

/** `within` is the category whose page it is. */
export function catalogueTitle(query: CatalogueQuery, within?: Category): string {
  const { q, make, brand } = query;
  const category = within?.name ?? query.category;
  const kind = [brand, category || (brand ? 'parts' : '')].filter(Boolean).join(' ');
  if (make) return `${kind || 'Parts'} for ${describeBike(bikeOf(query) ?? { make })}`;
  if (kind) return kind;
  if (q) return 'Search results';
  return query.sale ? 'On sale' : 'All parts';
}
