import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { PartPrice } from '../prices/PartPrice.tsx';
import { perUnit, taxWords } from '../prices/shown-price.ts';
import { PartLimits } from './PartLimits.tsx';
import { partAddress } from './part-address.ts';

interface Props {
  part: Part;
  /** Marks the part that the customer came for. */
  chosen?: boolean;
  /** The bike that the part's `fit` was worked out for. */
  fitFor: KnownBike | null;
  address?: string;
  /** In view as the page opens. */
  first?: boolean;
  /** The buttons. */
  children: ReactNode;
}

/** The id of a card's heading. Buttons name it in `aria-describedby`, since they have the same label on every card. */
export function partNameId(part: Part): string {
  return `part-${part._id}`;
}

export function PartCard({
  part,
  chosen,
  fitFor,
  address = partAddress(part),
  first,
  children,
}: Props): ReactElement {
  return (
    <article aria-labelledby={partNameId(part)} className="relative flex min-w-0 flex-col">
      <PartPicture
        img={part.img}
        first={first}
        alt={`Picture of ${part.name}`}
        sizes="(min-width: 1024px) 390px, 50vw"
        className={`w-full ${chosen ? 'ring-2 ring-racing' : ''}`}
      />
      <div className="absolute inset-x-2 top-2 flex flex-wrap gap-1 sm:inset-x-3 sm:top-3">
        {chosen && <Badge tone="accent">Your pick</Badge>}
        {!canOrder(part.sellable) && <Badge tone="dark">Sold out</Badge>}
        {part.replaces && <Badge tone="accent">Replacement</Badge>}
        {part.sample && <span className="sample-mark">Sample</span>}
      </div>
      <p className="eyebrow mt-4 h-4 truncate text-steel-700 max-sm:tracking-wide">
        {part.category || part.brand}
      </p>
      <h3 id={partNameId(part)} className="title mt-1 line-clamp-3 text-xl sm:text-2xl">
        <a
          href={address}
          className="-outline-offset-2 after:absolute after:inset-x-0 after:top-0 after:aspect-4/3 hover:text-accent"
        >
          {part.name}
        </a>
      </h3>
      {part.replaces && <p className="mt-1 text-sm font-semibold wrap-anywhere">Replaces {part.replaces}</p>}
      <p className="mt-1.5 mb-3 line-clamp-2 text-sm text-steel-700 sm:text-base">{part.description}</p>
      <div className="mt-auto">
        <FitBadge fit={part.fit} bike={fitFor} className="mb-3 text-sm" />
        <PartLimits
          part={part}
          className="justify-between gap-x-4 border-t border-steel-100 pt-3 max-sm:*:w-full"
        />
      </div>
      <div className="mt-3 flex justify-between gap-2 max-sm:flex-col sm:flex-wrap sm:items-center">
        <p className="min-w-0">
          <PartPrice part={part} className="title text-2xl sm:text-3xl" />{' '}
          <span className={`text-sm text-steel-700 ${taxWords(part) ? 'max-sm:block' : ''}`}>
            {perUnit(part)}
          </span>
        </p>
        <div className="flex gap-2 max-sm:*:first:grow">{children}</div>
      </div>
    </article>
  );
}
