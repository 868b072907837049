import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { fetchQuote } from '../basket/quote.ts';

interface Props {
  part: Part;
  /** Undefined while the form has none that can be ordered. */
  quantity: number | undefined;
}

/** What comes on top of quantity times price. */
export function AddedCosts({ part, quantity }: Props): ReactNode {
  const delivers = Boolean(useShopInfo().data?.deliveryMethods.length);
  const { data: quote } = useQuery(
    {
      queryKey: ['parts', 'quote', part._id, quantity],
      queryFn: ({ signal }) => fetchQuote([{ partId: part._id, quantity: Number(quantity) }], {}, signal),
      enabled: Boolean(part.plusTax && quantity),
    },
    getQueryClient(),
  );
  const money = (amount: number): string => formatMoney(amount, part.currency);

  function taxNote(): string {
    if (!quote) return 'Tax is added to this total.';
    if (quote.tax === 0) return 'No tax is added if you collect.';
    return `Tax of ${money(quote.tax)} is added, which makes ${money(quote.grandTotal)}${delivers ? ' if you collect' : ''}.`;
  }

  if (!part.plusTax && !delivers) return null;
  return (
    <p aria-live="polite" className="rounded bg-paper px-3.5 py-2.5 text-sm">
      {part.plusTax && <span className="block font-semibold">{taxNote()}</span>}
      {delivers &&
        `If you choose delivery, its price is added${part.plusTax ? ', and the tax follows your address' : ''}.`}
    </p>
  );
}
