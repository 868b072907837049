import type { ReactElement } from 'react';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { partNameId } from './PartCard.tsx';
import { Price, type TileProps } from './PartTile.tsx';
import { partAddress } from './part-address.ts';
import { StockNote } from './StockNote.tsx';

/** A part as one line of the list view. From a tablet's width up, the numbers stand in a column of their own. */
export function PartRow({
  part,
  fitFor = null,
  address = partAddress(part),
  first,
  children,
}: TileProps): ReactElement {
  return (
    <article
      aria-labelledby={partNameId(part)}
      className="relative grid grid-cols-[3.5rem_minmax(0,1fr)_auto] items-center gap-x-3 py-2 hover:bg-paper md:grid-cols-[3.5rem_9rem_minmax(0,1fr)_8rem_9.5rem] md:gap-x-4"
    >
      <PartPicture square img={part.img} first={first} sizes="56px" className="w-14 max-md:row-span-3" />
      <p className="text-sm font-semibold wrap-anywhere max-md:col-start-2">
        {part.sku}
        {part.replaces && <span className="block font-normal text-accent">Replaces {part.replaces}</span>}
      </p>
      <div className="max-md:col-start-2">
        <h3 id={partNameId(part)} className="line-clamp-2 leading-snug wrap-anywhere">
          <a href={address} className="-outline-offset-2 after:absolute after:inset-0 hover:text-accent">
            {part.name}
          </a>
        </h3>
        <p className="truncate text-sm text-steel-700 max-md:hidden">
          {[part.brand, part.category, part.sample && 'Sample'].filter(Boolean).join(' · ')}
        </p>
        <FitBadge fit={part.fit} bike={fitFor} />
      </div>
      <div className="max-md:col-start-2">
        <StockNote part={part} />
      </div>
      <div className="flex items-center justify-end gap-x-3 gap-y-0.5 text-right [&_s]:block max-md:col-start-3 max-md:row-span-3 max-md:row-start-1 max-md:flex-col max-md:items-end">
        <Price part={part} />
        {children}
      </div>
    </article>
  );
}
