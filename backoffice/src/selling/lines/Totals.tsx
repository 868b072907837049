import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';

type Amounts = Pick<
  Order,
  'currency' | 'totalPrice' | 'discount' | 'coupon' | 'taxes' | 'taxIncluded' | 'grandTotal'
> & {
  /** Left out for collection. */
  deliveryPrice?: number;
  refundedTotal?: number;
  setOffTotal?: number;
  onAccount?: boolean;
};

export function GrandTotal({ children }: { children: string }): ReactElement {
  return <Box sx={{ fontSize: '1.25rem', fontWeight: 600, lineHeight: 1.1 }}>{children}</Box>;
}

export function Totals(amounts: Amounts): ReactElement {
  const {
    totalPrice,
    discount,
    coupon,
    deliveryPrice,
    taxes,
    taxIncluded,
    grandTotal,
    refundedTotal = 0,
    setOffTotal = 0,
  } = amounts;
  const money = (amount: number): string => formatMoney(amount, amounts.currency);
  const taxRows = (label: string): Record<string, string> =>
    Object.fromEntries(
      taxes.filter(({ rate }) => rate > 0).map(({ rate, tax }) => [`${label} (${rate}%)`, money(tax)]),
    );
  return (
    <Facts
      facts={{
        Parts: money(totalPrice),
        [`Coupon ${coupon}`]: coupon && (discount ? money(-discount) : 'Applied'),
        Delivery: deliveryPrice !== undefined && money(deliveryPrice),
        ...(!taxIncluded && taxRows('Tax')),
        Total: <GrandTotal>{money(grandTotal)}</GrandTotal>,
        ...(taxIncluded && taxRows('Includes tax')),
        Credited: setOffTotal > 0 && money(-setOffTotal),
        [amounts.onAccount ? 'Credited to the account' : 'Refunded']:
          refundedTotal > setOffTotal && money(setOffTotal - refundedTotal),
      }}
    />
  );
}
