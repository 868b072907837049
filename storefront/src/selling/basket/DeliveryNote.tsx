import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { quantityIn } from './basket.ts';
import { useChoices } from './choices.ts';
import { cheapestDelivery, moreForFree } from './delivery-words.ts';
import { useBasket } from './use-basket.ts';
import { useQuote } from './use-quote.ts';

/** What delivery costs if this many of a part are bought, together with whatever else is in the basket. */
export function DeliveryNote({ partId, quantity }: { partId: string; quantity: number }): ReactElement {
  const basket = useBasket();
  const others = basket.filter((item) => item.partId !== partId);
  const items = [...others, { partId, quantity: Math.max(quantity, quantityIn(basket, partId)) }];
  // Asking as for collection takes one call, whose answer still lists every way to send.
  const { data } = useQuote(items, { ...useChoices(), collects: true });

  // The room is kept from the start, so that the page holds still when the answer comes.
  return (
    <p aria-live="polite" className="col-span-full mt-1 flex min-h-15 gap-3 text-sm sm:min-h-10">
      <Icon name="truck-outline" className="size-6 text-accent" />
      {data && (
        <span className="wrap-anywhere">
          {cheapestDelivery(data, others.length ? 'With your basket, delivery' : undefined)}{' '}
          <strong className="block font-semibold">{moreForFree(data)}</strong>
        </span>
      )}
    </p>
  );
}
