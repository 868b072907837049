import type { Equivalent } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { type ReactElement, type ReactNode, useId } from 'react';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { Price } from '../parts/PartTile.tsx';
import { partAddress } from '../parts/part-address.ts';
import { StockNote } from '../parts/StockNote.tsx';

interface Props {
  part: Equivalent;
  /** The bike that the part's `fit` was worked out for. */
  fitFor: KnownBike | null;
  /** The bike that the link carries on. */
  linkedBike?: KnownBike | null;
  /** Keeps the place of a price that is not the customer's own, and of the button that would use it. */
  awaitsPrice?: boolean;
  /** A button below the price, given the id of the part's name. */
  action: (nameId: string) => ReactNode;
}

export function EquivalentRow({ part, fitFor, linkedBike, awaitsPrice, action }: Props): ReactElement {
  const nameId = useId();
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-3 py-3 sm:grid-cols-[auto_minmax(0,1fr)_auto]">
      <PartPicture square img={part.img} sizes="64px" className="w-16 max-sm:hidden" />
      <div className="wrap-anywhere">
        <a
          id={nameId}
          href={partAddress(part, linkedBike)}
          className="leading-snug font-semibold hover:underline"
        >
          {part.name}
        </a>
        <p className="text-sm text-steel-700">
          {part.sample && 'Sample · '}
          {part.brand && `${part.brand} · `}Same number{' '}
          <span className="inline-block font-semibold">{part.sharedNumber}</span>
        </p>
        <StockNote part={part} />
        <FitBadge fit={part.fit} bike={fitFor} />
      </div>
      <div
        className={`grid justify-items-end gap-1.5 text-right [&_s]:block ${awaitsPrice ? 'invisible' : ''}`}
      >
        <Price part={part} />
        {action(nameId)}
      </div>
    </li>
  );
}
