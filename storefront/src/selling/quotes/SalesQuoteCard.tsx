import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { SalesQuoteSummary } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';
import { RecordCard } from '../../platform/ui/RecordCard.tsx';

export function SalesQuoteCard({
  quote,
  children,
}: {
  quote: SalesQuoteSummary;
  children: ReactNode;
}): ReactElement {
  const { number, state, createdAt } = quote;
  return (
    <RecordCard
      title={`Quote ${number}`}
      detail={formatDate(createdAt)}
      status={<Badge tone={state === 'open' ? 'success' : 'plain'}>{state}</Badge>}
    >
      {children}
    </RecordCard>
  );
}
