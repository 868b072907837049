import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Choice, Facets } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { HiddenFields } from '../../platform/ui/HiddenFields.tsx';
import { fieldsOf } from '../fitment/bike-address.ts';
import { SORTS } from './catalogue-query.ts';
import type { Browsing } from './use-browsing.ts';

const FORM_ID = 'filters';
const BOX = 'h-11 min-w-0 rounded border border-steel-500 bg-white px-3';
const SELECT = `${BOX} truncate pr-8`;
const TICK = `${BOX} flex cursor-pointer items-center gap-2 whitespace-nowrap has-checked:border-ink has-checked:bg-paper`;

interface FacetProps {
  browsing: Browsing;
  name: 'category' | 'brand';
  label: string;
  all: string;
  choices: Choice[] | undefined;
}

function Facet({ browsing, name, label, all, choices }: FacetProps): ReactNode {
  const wanted = browsing.query[name];
  if (choices?.length === 0 && !wanted) return null;
  const known = choices?.find(({ value }) => fold(value) === fold(wanted));
  return (
    <select
      name={name}
      aria-label={label}
      value={known?.value ?? wanted}
      onChange={({ target }) => browsing.go({ [name]: target.value })}
      className={SELECT}
    >
      <option value="">{all}</option>
      {wanted && !known && <option value={wanted}>{wanted}</option>}
      {choices?.map(({ value, count }) => (
        <option key={value} value={value}>{`${value} (${formatCount(count)})`}</option>
      ))}
    </select>
  );
}

interface TickProps {
  browsing: Browsing;
  name: 'inStock' | 'sale';
  value: string;
  label: string;
  count: number | undefined;
}

function Tick({ browsing, name, value, label, count }: TickProps): ReactElement {
  return (
    <label className={TICK}>
      <input
        type="checkbox"
        name={name}
        value={value}
        checked={browsing.query[name] !== ''}
        onChange={({ target }) => browsing.go({ [name]: target.checked ? value : '' })}
        className="size-4 accent-ink"
      />
      {count === undefined ? label : `${label} (${formatCount(count)})`}
    </label>
  );
}

/** It belongs to the filters' form, wherever it stands. */
export function SortSelect({ browsing, className }: { browsing: Browsing; className: string }): ReactElement {
  return (
    <select
      form={FORM_ID}
      name="sort"
      aria-label="Sort by"
      value={browsing.query.sort}
      onChange={({ target }) => browsing.go({ sort: target.value })}
      className={`${SELECT} ${className}`}
    >
      <option value="">Best match</option>
      {[...SORTS].map(([value, { label }]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface Props {
  browsing: Browsing;
  facets: Facets | undefined;
  /** The garage's bike. */
  bike: KnownBike | null;
  className: string;
  children?: ReactNode;
}

/** Each change of a filter applies at once. Without JavaScript, the filters are a plain form with a button. */
export function Filters({ browsing, facets, bike, className, children }: Props): ReactElement {
  const { listing, query, go } = browsing;
  const { q, make, model, year } = query;
  return (
    <form action={listing.path} aria-label="Filters" id={FORM_ID} className={className}>
      <HiddenFields fields={{ q, model, year }} />
      {!listing.categoryId && (
        <Facet
          browsing={browsing}
          name="category"
          label="Category"
          all="All categories"
          choices={facets?.categories}
        />
      )}
      <Facet browsing={browsing} name="brand" label="Brand" all="All brands" choices={facets?.brands} />
      {(facets?.inStock !== 0 || query.inStock) && (
        <Tick browsing={browsing} name="inStock" value="true" label="In stock" count={facets?.inStock} />
      )}
      {(facets?.onSale || query.sale) && (
        <Tick browsing={browsing} name="sale" value="running" label="On sale" count={facets?.onSale} />
      )}
      {(make || bike) && (
        <label className={`${TICK} max-sm:order-1 max-sm:col-span-full`}>
          <input
            type="checkbox"
            name="make"
            value={make}
            checked={make !== ''}
            onChange={({ target }) => go(fieldsOf(target.checked ? bike : null))}
            className="size-4 accent-ink"
          />
          {make && !model ? 'Only parts for this make' : 'Only parts for this bike'}
        </label>
      )}
      {children}
      <Button type="submit" look="outline" small className="order-2 col-span-full not-noscript:hidden">
        Apply filters
      </Button>
    </form>
  );
}
