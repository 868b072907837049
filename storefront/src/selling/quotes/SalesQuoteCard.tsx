import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { SalesQuoteSummary } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { type ReactElement, type ReactNode, useId } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';

export function SalesQuoteCard({
  quote,
  children,
}: {
  quote: SalesQuoteSummary;
  children: ReactNode;
}): ReactElement {
  const titleId = useId();
  const { number, state, createdAt } = quote;
  return (
    <article aria-labelledby={titleId} className="min-w-0 rounded-lg border border-steel-100 *:p-4 sm:*:px-6">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-t-lg bg-paper">
        <h2 id={titleId} className="title text-2xl">
          Quote {number}
        </h2>
        <p className="grow text-sm text-steel-700">{formatDate(createdAt)}</p>
        <Badge tone={state === 'open' ? 'success' : 'plain'}>{state}</Badge>
      </div>
      {children}
    </article>
  );
}
