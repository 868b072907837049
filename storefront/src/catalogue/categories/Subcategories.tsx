import type { CategoryTile } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactNode } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { addressOf } from '../fitment/bike-address.ts';
import { PartPicture } from '../images/PartPicture.tsx';

const TILE =
  'flex h-14 items-center gap-2.5 rounded-lg border border-steel-100 pr-3 -outline-offset-2 hover:border-ink';

interface Props {
  categories: CategoryTile[];
  /** The filters that go along to a category's page. */
  keep: Record<string, string>;
  /** If there are more than this, only the largest are shown, with a link to all. */
  most?: number;
}

/** One row that scrolls on a phone, and as many rows as it takes on a desktop. */
export function Subcategories({ categories, keep, most = categories.length }: Props): ReactNode {
  if (categories.length === 0) return null;
  const isCut = categories.length > most;
  const shown = isCut ? categories.toSorted((a, b) => b.count - a.count).slice(0, most - 1) : categories;
  return (
    <nav aria-label="Categories" className="mb-3 lg:mb-6">
      <ul className="flex gap-2 max-lg:-mx-4 max-lg:overflow-x-auto max-lg:px-4 lg:grid lg:grid-cols-6">
        {shown.map(({ _id, name, address, picture, count }) => (
          <li key={_id} className="max-w-56 shrink-0">
            <a href={addressOf(address, keep)} className={`${TILE} pl-1`}>
              <PartPicture square img={picture} sizes="48px" className="w-12 shrink-0 border-0!" />
              <span className="min-w-0 text-sm leading-tight">
                <span className="line-clamp-2 font-semibold wrap-anywhere">{name}</span>{' '}
                <span className="text-xs text-steel-700">{formatCount(count)}</span>
              </span>
            </a>
          </li>
        ))}
        {isCut && (
          <li className="shrink-0">
            <a href="/categories" className={`${TILE} justify-between bg-paper pl-4 text-sm font-semibold`}>
              All categories
              <Icon name="arrow-right" />
            </a>
          </li>
        )}
      </ul>
    </nav>
  );
}
