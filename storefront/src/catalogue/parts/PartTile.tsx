import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { PartPrice } from '../prices/PartPrice.tsx';
import { taxWords } from '../prices/shown-price.ts';
import { partNameId } from './PartCard.tsx';
import { partAddress } from './part-address.ts';
import { StockNote } from './StockNote.tsx';

export interface TileProps {
  part: Part;
  /** The bike that the part's `fit` was worked out for. */
  fitFor?: KnownBike | null;
  address?: string;
  /** In view as the page opens. */
  first?: boolean;
  /** A button beside the price. */
  children?: ReactNode;
}

export function Price({ part }: { part: Part }): ReactElement {
  const note = taxWords(part) || (part.isTradePrice && 'trade price');
  return (
    <p data-price className="min-w-0 wrap-anywhere">
      <PartPrice part={part} className="title text-xl sm:text-2xl" />
      {note && <span className="block text-xs leading-3 text-steel-700">{note}</span>}
    </p>
  );
}

/** The compact card of the catalogue. `sizes` says how wide it is, if it is not in the catalogue's own grid. */
export function PartTile({
  part,
  fitFor = null,
  address = partAddress(part),
  first,
  sizes = '(min-width: 1024px) 230px, (min-width: 640px) 31vw, calc(50vw - 24px)',
  children,
}: TileProps & { sizes?: string }): ReactElement {
  return (
    <article aria-labelledby={partNameId(part)} className="group relative flex min-w-0 flex-col">
      <PartPicture
        square
        img={part.img}
        first={first}
        sizes={sizes}
        className="w-full transition-colors group-hover:border-steel-500"
      />
      <div className="absolute inset-x-2 top-2 flex flex-wrap gap-1">
        {part.replaces && <Badge tone="accent">Replacement</Badge>}
        {part.sample && <span className="sample-mark">Sample</span>}
      </div>
      <p className="eyebrow mt-3 h-4 truncate tracking-wider text-steel-700">{part.brand || part.category}</p>
      <h3 id={partNameId(part)} className="mt-0.5 line-clamp-3 leading-snug font-semibold wrap-anywhere">
        <a href={address} className="-outline-offset-2 after:absolute after:inset-0 hover:text-accent">
          {part.name}
        </a>
      </h3>
      {part.sku && <p className="mt-0.5 text-sm text-steel-700 wrap-anywhere">{part.sku}</p>}
      {part.replaces && <p className="text-sm font-semibold wrap-anywhere">Replaces {part.replaces}</p>}
      <FitBadge fit={part.fit} bike={fitFor} className="mt-1.5 text-sm leading-tight" />
      <div className="mt-auto pt-2">
        <StockNote part={part} />
        <div className="mt-0.5 flex min-h-10 items-center justify-between gap-2">
          <Price part={part} />
          {children}
        </div>
      </div>
    </article>
  );
}
