import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { Alert, Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { Question } from '../enquiries/Question.tsx';
import { SalesQuoteForm } from './SalesQuoteForm.tsx';
import { enquiryValues } from './sales-quote-values.ts';

function Asked({ enquiry }: { enquiry: Enquiry }): ReactElement {
  return (
    <Section title={`Enquiry E${enquiry._id}`}>
      <Box sx={{ typography: 'body2' }}>
        <Question enquiry={enquiry} />
      </Box>
    </Section>
  );
}

/** The enquiry that a quote was made for. */
export function QuotedEnquiry({ id }: { id: string }): ReactNode {
  const { data } = useGetOne<Row<Enquiry>>('enquiries', { id });
  return data && <Asked enquiry={data} />;
}

/** The form of a new quote, filled in from an enquiry. */
export function FromEnquiry({ id }: { id: string }): ReactElement {
  const shop = useShop();
  const mayOverride = useCan('prices.override');
  // It is read once, because new values would reset the form.
  const query = useGetOne<Row<Enquiry>>(
    'enquiries',
    { id, meta: { toQuote: true } },
    { gcTime: 0, staleTime: 'static' },
  );
  const enquiry = query.data;
  if (!enquiry) return <Pending query={query} />;
  return (
    <Stack spacing={2}>
      <Asked enquiry={enquiry} />
      {!enquiry.emailProven && (
        <Alert role="note" severity="info">
          {enquiry.email} is not confirmed, and may be somebody else’s. Read the name, the lines and the note
          before you mail them.
        </Alert>
      )}
      <SalesQuoteForm values={enquiryValues(enquiry, shop, mayOverride)} />
    </Stack>
  );
}
