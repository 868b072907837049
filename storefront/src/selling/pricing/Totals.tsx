import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Sum, Sums } from './Sums.tsx';

interface Props {
  /** A quote or an order. */
  of: Pick<
    Quote,
    'currency' | 'totalPrice' | 'discount' | 'taxes' | 'taxIncluded' | 'grandTotal' | 'reverseCharge'
  >;
  coupon: string | null | undefined;
  delivery: { name: string; price: number } | null;
  label: string;
  goodsLabel?: string;
  /** Further sums. */
  children?: ReactNode;
}

export function Totals({ of, coupon, delivery, label, goodsLabel = 'Parts', children }: Props): ReactElement {
  const money = (amount: number): string => formatMoney(amount, of.currency);
  const taxes = of.taxes
    .filter(({ tax }) => tax > 0)
    .map(({ rate, tax }) => (
      <Sum key={rate} label={`${of.taxIncluded ? 'Includes tax' : 'Tax'} at ${formatCount(rate)}%`}>
        {money(tax)}
      </Sum>
    ));

  return (
    <Sums>
      <Sum label={goodsLabel}>{money(of.totalPrice)}</Sum>
      {of.discount > 0 && (
        <Sum label={coupon ? `Discount (${coupon})` : 'Discount'}>−{money(of.discount)}</Sum>
      )}
      {delivery && <Sum label={delivery.name}>{delivery.price ? money(delivery.price) : 'Free'}</Sum>}
      {!of.taxIncluded && taxes}
      {of.reverseCharge && <Sum label="Tax (reverse charge)">{money(0)}</Sum>}
      <Sum label={label} strong>
        {money(of.grandTotal)}
      </Sum>
      {of.taxIncluded && taxes}
      {children}
    </Sums>
  );
}
