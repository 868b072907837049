import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { ReactElement } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { DeliveryTaxNote } from '../pricing/DeliveryTaxNote.tsx';
import { Sum, Sums } from '../pricing/Sums.tsx';

export function BasketTotals({ quote }: { quote: Quote }): ReactElement {
  const { tax, taxIncluded } = quote;
  const money = (amount: number): string => formatMoney(amount, quote.currency);
  const delivers = useShopInfo().data?.deliveryMethods.length !== 0;

  return (
    <div aria-live="polite">
      <Sums>
        <Sum label="Parts">{money(quote.totalPrice)}</Sum>
        {delivers ? <Sum label="Delivery">Chosen next</Sum> : <Sum label="Collection">Free</Sum>}
        {tax > 0 && !taxIncluded && <Sum label="Tax">{money(tax)}</Sum>}
        <Sum label={delivers ? 'Total if collected' : 'Total'} strong>
          {money(quote.grandTotal)}
        </Sum>
        {tax > 0 && taxIncluded && <Sum label="Includes tax">{money(tax)}</Sum>}
      </Sums>
      <DeliveryTaxNote />
    </div>
  );
}
