import type {
  SalesQuoteState,
  SalesQuoteSummary,
} from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { ReactElement } from 'react';
import { Badge, type Tone } from '../../platform/display/Text.tsx';

export const ALL_QUOTES = { to: '/quotes', label: 'All quotes' };

const TONES: Record<SalesQuoteState, Tone> = {
  open: 'waiting',
  expired: 'bad',
  ordered: 'good',
  withdrawn: 'neutral',
  replaced: 'neutral',
};

export function SalesQuoteBadge({ quote: { state } }: { quote: SalesQuoteSummary }): ReactElement {
  return <Badge tone={TONES[state]}>{state}</Badge>;
}
