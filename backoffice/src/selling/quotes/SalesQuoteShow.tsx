import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { SalesQuote, SalesQuoteLine } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeLineWait, describeState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import { Alert, Box, Button, Divider } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { ContactLinks } from '../../people/users/ContactLinks.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section, Wrap } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { partEntry } from '../lines/part-entry.tsx';
import { Totals } from '../lines/Totals.tsx';
import { TextLines } from '../sheets/TextLines.tsx';
import { QuotedEnquiry } from './QuotedEnquiry.tsx';
import { ALL_QUOTES, SalesQuoteBadge } from './SalesQuoteStatus.tsx';
import { SalesQuoteSteps } from './SalesQuoteSteps.tsx';

function lineEntry(line: SalesQuoteLine, currency: string): Entry {
  const { _id, sku, quantity, price, total, ownPrice } = line;
  const text = (
    <>
      <Detail>{sku}</Detail>
      <strong>{quantity}</strong> × {formatMoney(price, currency)}
      {ownPrice?.reason && ` · price changed: ${ownPrice.reason}`}
      <Box sx={{ color: 'warning.main' }}>{describeLineWait(line)}</Box>
    </>
  );
  return { key: _id, ...partEntry(line), text, aside: formatMoney(total, currency) };
}

function Warning({ quote: { state, obstacle, mailedAt } }: { quote: SalesQuote }): ReactNode {
  const isUndelivered = !useShop().sendsMail && mailedAt && state === 'open';
  if (!obstacle && !isUndelivered) return null;
  return (
    <Alert role="note" severity="warning" sx={{ mb: 2 }}>
      <strong>{obstacle ? 'It cannot be ordered as it is.' : 'This shop has no mail server.'}</strong>{' '}
      {obstacle?.message ?? 'Pass the PDF or the link on yourself.'}
    </Alert>
  );
}

function Side({ quote }: { quote: SalesQuote }): ReactElement {
  const { _id, userId, custName, company, email, phone, delivery, order, mailedAt, link = '' } = quote;
  const { sendsMail } = useShop();
  const name = [custName, company].filter(Boolean).join(', ');
  const linkTo = (other: SalesQuote['replaces']): ReactNode =>
    other && <Link to={`/quotes/${other._id}`}>{other.number}</Link>;
  return (
    <>
      <Section title="Customer">
        <ContactLinks
          name={userId ? <Link to={`/customers/${userId}`}>{name}</Link> : name}
          email={email}
          phone={phone}
        />
      </Section>
      <Section title="Delivery">
        <div>
          <strong>{delivery.name}</strong>
          {delivery.address && <TextLines lines={addressLines(delivery.address)} />}
        </div>
      </Section>
      <Section title="Quote">
        <Facts
          facts={{
            Made: <When at={quote.createdAt} withTime />,
            By: quote.madeBy,
            Mailed: mailedAt && sendsMail ? <When at={mailedAt} withTime /> : 'No',
            Replaces: linkTo(quote.replaces),
            'Replaced by': linkTo(quote.replacedBy),
            Order: order && <Link to={`/orders/${order._id}`}>#{order.number}</Link>,
          }}
        />
        <Wrap>
          <DownloadButton label="PDF" path={`/quotes/${_id}/pdf`} />
          {quote.state === 'open' && (
            <Button href={link} target="_blank">
              The customer’s link
            </Button>
          )}
        </Wrap>
      </Section>
    </>
  );
}

function quotePage(quote: SalesQuote): ReactElement {
  const { number, lines, currency, delivery, note } = quote;
  const summary = (
    <>
      <SalesQuoteBadge quote={quote} /> {describeState(quote)}
    </>
  );
  return (
    <Page
      title={`Quote ${number}`}
      parent={ALL_QUOTES}
      summary={summary}
      actions={<SalesQuoteSteps quote={quote} />}
    >
      <Warning quote={quote} />
      <Columns side={<Side quote={quote} />}>
        <Section title="Parts">
          <Entries items={lines} entry={(line) => lineEntry(line, currency)} />
          <Divider />
          <Totals
            {...quote}
            discount={0}
            coupon={null}
            deliveryPrice={delivery.address ? delivery.price : undefined}
          />
        </Section>
        {note && (
          <Section title="Note to the customer">
            <TextLines lines={[note]} />
          </Section>
        )}
        {quote.enquiryId && <QuotedEnquiry id={quote.enquiryId} />}
      </Columns>
    </Page>
  );
}

export function SalesQuoteShow(): ReactElement {
  return <ShowRecord waiting={{ title: 'Quote', parent: ALL_QUOTES }}>{quotePage}</ShowRecord>;
}
