import type { Withdrawal } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { DealtWithButton } from './DealtWithButton.tsx';

const Column = DataTable.Col<Withdrawal>;

const TABS = [
  { value: undefined, label: 'All' },
  { value: false, label: 'Open' },
  { value: true, label: 'Dealt with' },
];

function candidate(
  withdrawal: Withdrawal,
  { _id, number, custName, email }: Withdrawal['candidates'][number],
): Entry {
  const question = {
    title: `Is this withdrawal of order #${number}?`,
    content: email
      ? `It goes on that order, and its receipt is mailed to ${email}.`
      : 'It goes on that order.',
    confirm: 'Match',
  };
  const aside = (
    <Can permission="orders.refund">
      <ActionButton
        label="Match"
        aria-label={`Match order #${number}`}
        size="small"
        update={`withdrawals/${withdrawal._id}/order`}
        data={{ orderId: _id }}
        done="Withdrawal matched"
        ask={question}
      />
    </Can>
  );
  const title = <Link to={`/orders/${_id}`}>Perhaps #{number}</Link>;
  return { key: _id, title, detail: [custName, email].filter(Boolean).join(' · '), aside };
}

function withdrawalCell(withdrawal: Withdrawal): ReactElement {
  const { order, name, email, reference, candidates, createdAt } = withdrawal;
  return (
    <Box sx={{ py: 0.5, overflowWrap: 'anywhere' }}>
      {order ? (
        <Link to={`/orders/${order._id}`}>Order #{order.number}</Link>
      ) : (
        <>
          <strong>“{reference}”</strong> <Badge tone="waiting">no matching order</Badge>
        </>
      )}
      <Detail>
        {name} · {email}
      </Detail>
      <Detail className="narrow">
        <When at={createdAt} withTime />
      </Detail>
      <Entries
        items={candidates}
        entry={(each) => candidate(withdrawal, each)}
        sx={{ mt: 1.5, maxWidth: 480 }}
      />
    </Box>
  );
}

function WithdrawalList(): ReactElement {
  return (
    <ListPage
      title="Withdrawals"
      parent={{ to: '/orders', label: 'All orders' }}
      tabs={<FilterTabs source="handled" label="Show" tabs={TABS} />}
      empty={{
        title: 'No withdrawals yet',
        text: 'When a customer withdraws from an order online, it is listed here.',
      }}
    >
      <Column label="Withdrawal" render={withdrawalCell} />
      <DateColumn source="createdAt" label="Declared" withTime />
      <ActionsColumn<Withdrawal>
        render={(each) =>
          each.handledAt ? <Badge tone="good">dealt with</Badge> : <DealtWithButton withdrawal={each} />
        }
      />
    </ListPage>
  );
}

/** It has no menu entry. The home page's tile and the owner's mail lead to it. */
export const withdrawalResource: ShopResource = {
  name: 'withdrawals',
  list: WithdrawalList,
  access: { list: 'orders.handle' },
};
