import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { Alert } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NEW_ORDER } from '../counter/counter-values.ts';
import { FromEnquiry } from './QuotedEnquiry.tsx';
import { SalesQuoteForm } from './SalesQuoteForm.tsx';
import { ALL_QUOTES } from './SalesQuoteStatus.tsx';
import { newValues, valuesOf } from './sales-quote-values.ts';

/** Starts with what was entered at the counter, if that is where she came from. */
function Fresh({ userId }: { userId: string }): ReactElement {
  const shop = useShop();
  const { state } = useLocation();
  const [values] = useState(() => newValues(shop, state?.sale ?? { ...NEW_ORDER, userId }));
  return <SalesQuoteForm values={values} />;
}

function FromEarlier({ id, replaces }: { id: string; replaces: boolean }): ReactElement {
  const provider = useDataProvider();
  const shop = useShop();
  const mayOverride = useCan('prices.override');
  const query = useQuery({
    queryKey: ['quotes', 'to copy', id, replaces, mayOverride],
    gcTime: 0,
    staleTime: 'static',
    async queryFn() {
      const { data: quote } = await provider.getOne<Row<SalesQuote>>('quotes', { id });
      const ids = quote.lines.flatMap(({ partId }) => partId || []);
      const parts = ids.length ? (await provider.getMany<Row<Part>>('parts', { ids })).data : [];
      return {
        quote,
        values: { ...valuesOf(quote, parts, shop, mayOverride), replacesId: replaces ? id : undefined },
      };
    },
  });
  if (!query.data) return <Pending query={query} />;

  const { quote, values } = query.data;
  const gone = quote.lines.filter(
    ({ partId }) => partId && !values.lines.some(({ part }) => part._id === partId),
  );
  const losses = [
    gone.length > 0 && `No longer for sale, and left out: ${gone.map(({ name }) => name).join(', ')}.`,
    !mayOverride &&
      quote.lines.some(({ ownPrice }) => ownPrice) &&
      'Its changed prices and free text need a manager, and are left out.',
    values.delivery.method !== quote.delivery.method && `${quote.delivery.name} is no longer offered.`,
  ].filter(Boolean);
  return (
    <>
      <Alert role="note" severity={losses.length ? 'warning' : 'info'} sx={{ mb: 2 }}>
        This {replaces ? 'will replace' : 'is a copy of'} {quote.number}, at today’s prices.{' '}
        {losses.join(' ')}
      </Alert>
      <SalesQuoteForm values={values} />
    </>
  );
}

export function NewSalesQuote(): ReactElement {
  const [search] = useSearchParams();
  const id = search.get('replace') ?? search.get('copy');
  const enquiryId = search.get('enquiry');
  if (enquiryId) {
    return (
      <Page title="New quote" parent={{ to: '/enquiries', label: 'All enquiries' }}>
        <FromEnquiry id={enquiryId} />
      </Page>
    );
  }
  return (
    <Page title="New quote" parent={ALL_QUOTES}>
      {id ? (
        <FromEarlier id={id} replaces={search.has('replace')} />
      ) : (
        <Fresh userId={search.get('customer') ?? ''} />
      )}
    </Page>
  );
}
