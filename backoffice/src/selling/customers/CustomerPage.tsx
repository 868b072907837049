import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Customer } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import AddIcon from '@mui/icons-material/Add';
import { Button, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Can, useCan } from '../../people/roles/Can.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { AddressBadge } from '../../people/users/UserList.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { NotesCard } from '../notes/NotesCard.tsx';
import { CustomerQuotes } from '../quotes/CustomerQuotes.tsx';
import { AccountStatement } from '../statements/AccountStatement.tsx';
import { ApplicationCard } from '../trade/ApplicationCard.tsx';
import { TermsCard } from '../trade/TermsCard.tsx';
import { TradeBadges } from '../trade/TradeAccountList.tsx';
import { BikesCard, ContactCard } from './ContactCard.tsx';
import { CustomerOrders } from './CustomerOrders.tsx';

type Props = { customer: Customer };

function TermsHistory({ customer: { termsHistory } }: Props): ReactNode {
  if (termsHistory.length === 0) return null;
  return (
    <Section title="Changes of terms">
      <Entries
        items={termsHistory}
        entry={({ _id, changes: [title, ...others], at, by }) => ({
          key: _id,
          title,
          text: others.join(' · '),
          at,
          detail: by,
        })}
      />
    </Section>
  );
}

function useParent({ trade, application }: Partial<Customer>): { to: string; label: string } | undefined {
  const listsUsers = useCan('users.block');
  if (trade || application) return { to: '/trade-accounts', label: 'All trade accounts' };
  return listsUsers ? { to: '/users', label: 'All users' } : undefined;
}

function CustomerScreen({ customer }: Props): ReactElement {
  const { _id, name, trade, blocked, createdAt } = customer;
  const summary = (
    <>
      {trade && <Badge tone="strong">trade</Badge>} <TradeBadges account={customer} />
      {blocked && <Badge tone="bad">blocked</Badge>} <AddressBadge user={customer} /> Joined{' '}
      {formatDate(createdAt)}
    </>
  );
  const actions = (
    <Can permission="orders.enter">
      <Button
        variant="contained"
        component={RouterLink}
        to={`/orders/create?customer=${_id}`}
        startIcon={<AddIcon />}
      >
        New order
      </Button>
    </Can>
  );
  const side = (
    <>
      <ContactCard customer={customer} />
      <TermsCard account={customer} />
      <NotesCard resource="customers" id={_id} />
      <BikesCard customer={customer} />
      <TermsHistory customer={customer} />
    </>
  );
  return (
    <Page title={trade?.company || name} parent={useParent(customer)} summary={summary} actions={actions}>
      <Columns side={side}>
        <ApplicationCard account={customer} />
        {customer.hasAccount && <AccountStatement email={customer.email} />}
        <CustomerOrders userId={_id} />
        <CustomerQuotes userId={_id} />
      </Columns>
    </Page>
  );
}

/** A later refund can still put her account in credit, so its statement stays. */
function ErasedScreen({ customer: { _id, name, email, hasAccount } }: Props): ReactElement {
  return (
    <Page
      title={name}
      summary="The details of this customer have been erased. Only invoices still have them."
    >
      <Stack spacing={2}>
        {hasAccount && <AccountStatement email={email} />}
        <CustomerOrders userId={_id} />
      </Stack>
    </Page>
  );
}

function CustomerPage(): ReactElement {
  return (
    <ShowRecord<Customer> waiting={{ title: 'Customer', parent: useParent({}) }}>
      {(customer) =>
        customer.erased ? <ErasedScreen customer={customer} /> : <CustomerScreen customer={customer} />
      }
    </ShowRecord>
  );
}

export const customerResource: ShopResource = {
  name: 'customers',
  routes: { ':id': CustomerPage },
  access: { list: 'users.read' },
};
