import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';

export type Amounts = Pick<
  Order,
  'currency' | 'totalPrice' | 'tax' | 'taxRate' | 'taxIncluded' | 'grandTotal'
> & {
  /** Left out for collection. */
  deliveryPrice?: number;
  refundedTotal?: number;
};

export function GrandTotal({ children }: { children: string }): ReactElement {
  return <Box sx={{ fontSize: '1.25rem', fontWeight: 600, lineHeight: 1.1 }}>{children}</Box>;
}

export function Totals(amounts: Amounts): ReactElement {
  const { totalPrice, deliveryPrice, tax, taxRate, taxIncluded, grandTotal, refundedTotal } = amounts;
  const money = (amount: number): string => formatMoney(amount, amounts.currency);
  return (
    <Facts
      facts={{
        Goods: money(totalPrice),
        Delivery: deliveryPrice !== undefined && money(deliveryPrice),
        [`Tax (${taxRate}%)`]: taxRate > 0 && !taxIncluded && money(tax),
        Total: <GrandTotal>{money(grandTotal)}</GrandTotal>,
        [`Includes tax (${taxRate}%)`]: taxRate > 0 && taxIncluded && money(tax),
        Refunded: refundedTotal ? money(-refundedTotal) : null,
      }}
    />
  );
}
