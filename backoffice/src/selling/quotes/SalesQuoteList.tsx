import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuoteSummary } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { DateColumn } from '../../platform/lists/Table.tsx';
import { NewSalesQuote } from './NewSalesQuote.tsx';
import { SalesQuoteShow } from './SalesQuoteShow.tsx';
import { SalesQuoteBadge } from './SalesQuoteStatus.tsx';

const Column = DataTable.Col<SalesQuoteSummary>;

const TABS = [
  { value: undefined, label: 'All' },
  { value: 'open', label: 'Open' },
  { value: 'expired', label: 'Expired' },
  { value: 'ordered', label: 'Ordered' },
  { value: 'withdrawn', label: 'Withdrawn' },
];

function quoteCell({ _id, number, company, custName }: SalesQuoteSummary): ReactElement {
  return (
    <>
      <Link to={`/quotes/${_id}`} sx={{ whiteSpace: 'nowrap' }}>
        {number}
      </Link>
      <Detail lines={1}>{company || custName}</Detail>
    </>
  );
}

function stateCell(quote: SalesQuoteSummary): ReactElement {
  const isUnsent = quote.state === 'open' && !quote.mailedAt;
  return (
    <>
      <SalesQuoteBadge quote={quote} /> {isUnsent && <Badge>not mailed</Badge>}
      <Detail>{describeState(quote)}</Detail>
    </>
  );
}

const partsCell = ({ partsName }: SalesQuoteSummary): ReactElement => <Clamp>{partsName}</Clamp>;
const totalCell = ({ grandTotal, currency }: SalesQuoteSummary): string => formatMoney(grandTotal, currency);

function SalesQuoteList(): ReactElement {
  return (
    <ListPage
      title="Quotes"
      search="Number, customer or part"
      tabs={<FilterTabs source="state" label="Status" tabs={TABS} />}
      actions={<CreateButton resource="quotes" label="New quote" />}
      empty={{
        title: 'No quotes yet',
        text: 'A quote holds its prices for a time. The customer orders it from your mail, or you make it an order.',
      }}
    >
      <Column label="Quote" render={quoteCell} />
      <DateColumn source="createdAt" label="Date" />
      <Column label="Parts" className="roomy" width="40%" render={partsCell} />
      <Column source="lastDay" label="Status" render={stateCell} />
      <Column source="grandTotal" label="Total" align="right" sortByOrder="DESC" render={totalCell} />
    </ListPage>
  );
}

export const salesQuoteResource: ShopResource = {
  name: 'quotes',
  label: 'Quotes',
  isInUse: ({ hasQuotes }) => hasQuotes,
  list: SalesQuoteList,
  create: NewSalesQuote,
  routes: { ':id': SalesQuoteShow },
  access: { list: 'orders.enter', create: 'orders.enter' },
};
