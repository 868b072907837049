import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuoteSummary } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Clamp } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { SalesQuoteBadge } from './SalesQuoteStatus.tsx';

function quoteEntry(quote: SalesQuoteSummary): Entry {
  const { _id, number, partsName, grandTotal, currency } = quote;
  const title = (
    <>
      <Link to={`/quotes/${_id}`}>{number}</Link> <SalesQuoteBadge quote={quote} />
    </>
  );
  const text = <Clamp lines={1}>{partsName}</Clamp>;
  return { key: _id, title, text, detail: describeState(quote), aside: formatMoney(grandTotal, currency) };
}

export function CustomerQuotes({ userId }: { userId: string }): ReactNode {
  if (!useShop().hasQuotes) return null;
  return (
    <Section title="Quotes">
      <InnerList<Row<SalesQuoteSummary>>
        resource="quotes"
        filter={{ userId }}
        perPage={5}
        none="No quotes yet."
      >
        {(quotes) => <Entries items={quotes} entry={quoteEntry} />}
      </InnerList>
      <Button component={RouterLink} to={`/quotes/create?customer=${userId}`}>
        New quote
      </Button>
    </Section>
  );
}
