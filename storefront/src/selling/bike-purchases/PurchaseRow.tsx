import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { formatCount, formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { BikePurchase } from '@motorcycle-parts/shared/selling/bike-purchases/purchase-schemas';
import { type ReactElement, useId, useState } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { adoptBike } from '../../catalogue/garage/adopt-bike.ts';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { Price } from '../../catalogue/parts/PartTile.tsx';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { StockNote } from '../../catalogue/parts/StockNote.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { addToBasket } from '../basket/basket.ts';
import { orderPath } from '../orders/order-paths.ts';

export function PurchaseRow({ purchase, bike }: { purchase: BikePurchase; bike: KnownBike }): ReactElement {
  const { orderId, orderedAt, name, img, quantity, part, isReplaced } = purchase;
  const [message, setMessage] = useState('');
  const nameId = useId();

  function buyAgain(): void {
    if (!part) return;
    // The garage shows several bikes, and the order must be for the one that she bought the part for.
    adoptBike(bike);
    setMessage(addToBasket(part, quantity).message);
  }

  return (
    <li className="grid grid-cols-[3.5rem_minmax(0,1fr)] items-start gap-x-3 gap-y-1 py-3 sm:grid-cols-[3.5rem_minmax(0,1fr)_auto] sm:gap-x-4">
      <PartPicture square img={part?.img ?? img} sizes="56px" className="w-14" />
      <div className="text-sm wrap-anywhere">
        <p id={nameId} className="text-base leading-snug font-semibold">
          {part ? (
            <a href={partAddress(part, bike)} className="hover:text-accent hover:underline">
              {part.name}
            </a>
          ) : (
            name
          )}
        </p>
        {isReplaced && <p className="font-semibold text-accent">Replaces {name}</p>}
        <p className="py-0.5 text-steel-700">
          <a
            href={orderPath(orderId)}
            className="inline-block py-0.5 underline underline-offset-4 hover:text-ink"
          >
            {formatCount(quantity)} ordered on {formatDate(orderedAt)}
          </a>
        </p>
        {part?.fit?.state === 'notListed' && <FitBadge fit={part.fit} bike={bike} />}
        {part ? <StockNote part={part} /> : <p className="font-semibold text-steel-700">No longer sold</p>}
      </div>
      {part && (
        <div className="max-sm:col-start-2">
          <div className="flex items-center justify-between gap-4 sm:justify-end">
            <Price part={part} />
            <Button
              look="outline"
              small
              aria-describedby={nameId}
              disabled={!canOrder(part.sellable)}
              onClick={buyAgain}
            >
              Buy again
            </Button>
          </div>
          <p role="status" className="text-right text-sm not-empty:mt-1">
            {message}
          </p>
        </div>
      )}
    </li>
  );
}
