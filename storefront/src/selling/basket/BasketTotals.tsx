import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { Totals } from '../pricing/Totals.tsx';
import type { BasketQuote } from './quote.ts';

/** Says so when the total is not yet, or not for certain, what will be charged. */
export function quoteLabel({ delivery, deliveryProblem }: BasketQuote, collects: boolean): string {
  if (collects) return 'Total';
  if (deliveryProblem?.code === 'region_needed') return 'Estimated total';
  return delivery && delivery.id !== COLLECTION.id ? 'Total' : 'Total if collected';
}

/** A shop that delivers nothing has only collection. */
export function isCollected(shop: ShopInfo, chosen: { collects: boolean }): boolean {
  return chosen.collects || shop.deliveryMethods.length === 0;
}

export function BasketTotals({ quote, collects }: { quote: BasketQuote; collects: boolean }): ReactElement {
  const { withoutTax: net, delivery } = quote;
  return (
    <div aria-live="polite" aria-atomic>
      <Totals
        of={net ? { ...quote, ...net, taxIncluded: false } : quote}
        coupon={quote.coupon?.code}
        delivery={delivery && net ? { ...delivery, price: net.delivery } : delivery}
        goodsLabel={net && 'Parts, without tax'}
        label={quoteLabel(quote, collects)}
      />
    </div>
  );
}
