import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoment } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactNode } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';

type Props = { part: Pick<PartDetail, 'yourPrice' | 'wasPrice' | 'currency' | 'sale'> };

/** Rounded down, so that it never promises more than is saved. */
function percentOff(wasPrice: number, price: number, currency: string): number {
  const was = toMinor(wasPrice, currency);
  return Math.floor(((was - toMinor(price, currency)) * 100) / was);
}

/** Says how much a sale saves, against what, and for how long. Without a crossed-out price it claims no reduction. */
export function SaleNote({ part: { yourPrice, wasPrice, currency, sale } }: Props): ReactNode {
  if (!wasPrice) return null;
  const percent = percentOff(wasPrice, yourPrice, currency);
  return (
    <p className="mt-2 text-sm text-steel-700">
      <Badge tone="accent">{percent > 0 ? `Save ${percent}%` : 'Sale'}</Badge>{' '}
      {sale?.until && <span className="mx-1 font-semibold text-ink">Until {formatMoment(sale.until)}</span>}{' '}
      <span className="mt-1 block">The crossed-out price is the lowest of the 30 days before the sale.</span>
    </p>
  );
}
