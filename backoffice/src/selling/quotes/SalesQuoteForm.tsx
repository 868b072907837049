import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { newSalesQuoteSchema } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { ReactElement } from 'react';
import { BooleanInput, CreateBase, DateInput, TextInput, useRefresh } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { useSentWords } from '../../platform/settings/use-sent-words.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CustomerInputs } from '../counter/CustomerInputs.tsx';
import { LineInputs } from '../counter/LineInputs.tsx';
import { SaleTotals } from '../counter/SaleTotals.tsx';
import { useQuotes } from '../counter/use-counter-quote.ts';
import { DeliveryInputs } from '../delivery/DeliveryInputs.tsx';
import { type SalesQuoteValues, salesQuoteRequest } from './sales-quote-values.ts';

function TermsInputs(): ReactElement {
  const hasAddress = useWatch<SalesQuoteValues, 'email'>({ name: 'email' }).trim() !== '';
  return (
    <Section title="Quote" hint="It holds its prices, and reserves nothing.">
      <SaleTotals />
      <DateInput source="lastDay" label="Valid through" />
      <TextInput multiline minRows={2} source="note" label="Note to the customer (optional)" />
      {hasAddress && <BooleanInput source="mail" label="Mail it to the customer" />}
    </Section>
  );
}

export function SalesQuoteForm({ values }: { values: SalesQuoteValues }): ReactElement {
  const prices = useQuotes();
  const refresh = useRefresh();
  const sent = useSentWords();
  const delivers = useShop().deliveryMethods.length > 0;
  return (
    <CreateBase authLoading={<Loading />}>
      <PageForm
        submit="Make the quote"
        schema={newSalesQuoteSchema}
        names={{ name: 'Description', price: 'Price', reason: 'Reason', lastDay: 'A date' }}
        values={values}
        transform={(entered) => salesQuoteRequest(entered, prices.shown(entered)?.grandTotal)}
        once={({ lines, extras }) => [
          'quote',
          ...lines.map(({ partId }) => partId),
          ...extras.map(({ name }) => name),
        ]}
        // A price has changed, and the form would go on sending the old total.
        onError={(error) => error instanceof ApiError && error.code === 'wrong_amount' && refresh()}
        done={(_, { mail }) => (mail ? `Quote made and ${sent}` : 'Quote made')}
        next={({ id }) => `/quotes/${id}`}
      >
        <Columns side={<TermsInputs />}>
          <LineInputs anyQuantity />
          <CustomerInputs needsName={({ userId }) => !userId} />
          {delivers && (
            <Section title="Delivery">
              <DeliveryInputs />
            </Section>
          )}
        </Columns>
      </PageForm>
    </CreateBase>
  );
}
