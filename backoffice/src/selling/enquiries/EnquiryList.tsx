import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import EnquiriesIcon from '@mui/icons-material/ContactSupportOutlined';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { AnswerEnquiry, AS_WRITTEN, Question } from './AnswerEnquiry.tsx';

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
  const { status, answer, createdAt } = enquiry;
  return (
    <>
      <div className="narrow">{askerCell(enquiry)}</div>
      <Question enquiry={enquiry} />
      {status !== 'open' && (
        <Box sx={{ ...AS_WRITTEN, mt: 0.5 }}>
          <Badge tone={answer ? 'good' : 'neutral'}>{status}</Badge> {answer}
        </Box>
      )}
      <Detail className="narrow">
        <When at={createdAt} />
      </Detail>
    </>
  );
}

function actions(enquiry: Enquiry): ReactNode {
  const { _id: id, name, status } = enquiry;
  if (status === 'answered') return null;
  return (
    <>
      <DialogButton
        label="Answer"
        size="small"
        variant={status === 'open' ? 'contained' : 'text'}
        aria-label={`Answer ${name}`}
        opens={<AnswerEnquiry enquiry={enquiry} />}
      />
      {status === 'open' && (
        <ActionButton
          label="Close"
          size="small"
          aria-label={`Close the enquiry of ${name}`}
          create={`enquiries/${id}/close`}
          done="Enquiry closed"
        />
      )}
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
        text: 'Customers can ask from the order pad about numbers that you do not list.',
      }}
    >
      <Column label="Customer" className="wide" sx={{ width: 280 }} render={askerCell} />
      <Column label="Enquiry" render={enquiryCell} />
      <DateColumn source="createdAt" label="Received" />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const enquiryResource: ShopResource = {
  name: 'enquiries',
  label: 'Enquiries',
  icon: EnquiriesIcon,
  isInUse: ({ hasEnquiries }) => hasEnquiries,
  list: EnquiryList,
  access: { list: 'orders.handle' },
};
