import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { DateColumn } from '../../platform/lists/Table.tsx';
import { EnquirySteps } from './EnquirySteps.tsx';
import { AS_WRITTEN, Question } from './Question.tsx';

const Column = DataTable.Col<Enquiry>;

const TABS = [
  { value: undefined, label: 'All' },
  { value: 'open', label: 'To answer' },
  { value: 'answered', label: 'Answered' },
  { value: 'closed', label: 'Closed' },
];

function askerCell({ _id, userId, name, email }: Enquiry): ReactElement {
  const clamped = <Clamp lines={1}>{name}</Clamp>;
  return (
    <>
      <strong>{userId ? <Link to={`/customers/${userId}`}>{clamped}</Link> : clamped}</strong>
      <Detail lines={1}>{`E${_id} · ${email}`}</Detail>
    </>
  );
}

function enquiryCell(enquiry: Enquiry): ReactElement {
  const { status, answer, quote, createdAt } = enquiry;
  return (
    <>
      <div className="narrow">{askerCell(enquiry)}</div>
      <Question enquiry={enquiry} />
      {status !== 'open' && (
        <Box sx={{ ...AS_WRITTEN, mt: 0.5 }}>
          <Badge tone={status === 'answered' ? 'good' : 'neutral'}>{status}</Badge> {answer}
        </Box>
      )}
      {quote && (
        <Box sx={{ mt: 0.5 }}>
          <Link to={`/quotes/${quote._id}`}>Quote {quote.number}</Link>
          {status === 'open' && ' is made, and not yet mailed.'}
        </Box>
      )}
      <Detail className="narrow">
        <When at={createdAt} />
      </Detail>
      <EnquirySteps enquiry={enquiry} />
    </>
  );
}

function EnquiryList(): ReactElement {
  return (
    <ListPage
      title="Enquiries"
      search="Name, address or number"
      tabs={<FilterTabs source="status" label="Status" tabs={TABS} />}
      empty={{
        title: 'No enquiries yet',
        text: 'Customers can ask from a part’s page, from a diagram and from the order pad.',
      }}
    >
      <Column label="Customer" className="wide" sx={{ width: 280 }} render={askerCell} />
      <Column label="Enquiry" render={enquiryCell} />
      <DateColumn source="createdAt" label="Received" />
    </ListPage>
  );
}

export const enquiryResource: ShopResource = {
  name: 'enquiries',
  label: 'Enquiries',
  isInUse: ({ hasEnquiries }) => hasEnquiries,
  list: EnquiryList,
  access: { list: 'orders.handle' },
};
