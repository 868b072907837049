import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuoteSummary } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { ShowMore } from '../../platform/api/ShowMore.tsx';
import { useList } from '../../platform/api/use-list.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Awaited, Empty } from '../../platform/ui/States.tsx';
import { SalesQuoteCard } from './SalesQuoteCard.tsx';
import { SalesQuotePage } from './SalesQuotePage.tsx';

/** A shop that has made no quote at all is not asked. */
export function useHasQuotes(shop: ShopInfo | undefined): UseQueryResult<boolean> {
  const queryFn = async (): Promise<boolean> => (await apiPage('/me/quotes', { range: [0, 0] })).total > 0;
  return useQuery(
    { queryKey: ['sales quotes', 'any'], queryFn, enabled: Boolean(shop?.hasQuotes) },
    getQueryClient(),
  );
}

export function MyQuotes(): ReactElement {
  const list = useList<SalesQuoteSummary>({ name: 'sales quotes', path: '/me/quotes', pageSize: 20 });
  const { items, error, reload } = list;

  if (!items) return <Awaited title="Your quotes could not be loaded" error={error} retry={reload} />;
  if (items.length === 0)
    return <Empty title="No quotes" text="When we make you a quote, you can order it here." />;
  return (
    <>
      <div className="grid gap-5">
        {items.map((quote) => (
          <SalesQuoteCard key={quote._id} quote={quote}>
            <div className="flex flex-wrap items-center justify-between gap-3">
              <p className="line-clamp-2 w-full font-semibold wrap-anywhere">{quote.partsName}</p>
              <p>
                <span className="title mr-1 text-2xl">{formatMoney(quote.grandTotal, quote.currency)}</span>{' '}
                <span className="text-steel-700">{describeState(quote)}</span>
              </p>
              <Link
                to={`/dashboard/quotes/${quote._id}`}
                className={buttonClass({ look: quote.state === 'open' ? 'primary' : 'quiet', small: true })}
              >
                {quote.state === 'open' ? 'View and order' : 'Details'}
              </Link>
            </div>
          </SalesQuoteCard>
        ))}
      </div>
      <ShowMore list={list} noun="quotes" />
    </>
  );
}

export function MyQuote({ terms }: { terms: string }): ReactElement {
  return <SalesQuotePage id={useParams().id ?? ''} terms={terms} />;
}
