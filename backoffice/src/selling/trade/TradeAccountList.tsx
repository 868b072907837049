import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { TradeAccount } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { TRADE_PAGE } from '@motorcycle-parts/shared/selling/trade/trade-wording';
import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, useGetList } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { UNSORTED } from '../../platform/api/data-provider.ts';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { FilterTabs, listAddress } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NewTermsDialog } from './TermsDialog.tsx';

const Column = DataTable.Col<TradeAccount>;

const APPLIED = { stage: 'applied' };
export const APPLICATIONS = listAddress('trade-accounts', APPLIED);

/** The applications that wait: how many, and the newest. */
export function useApplications(): { count: number; newest?: Pick<User, '_id'> } {
  const query = { filter: APPLIED, pagination: { page: 1, perPage: 1 } };
  const { data, total = 0 } = useGetList('trade-accounts', query, { enabled: useShop().tradeAccounts });
  return { count: total, newest: data?.[0] };
}

export function TradeBadges({ account: { stopped, application } }: { account: TradeAccount }): ReactElement {
  return (
    <>
      {application?.status === 'pending' && <Badge tone="waiting">has applied</Badge>}{' '}
      {stopped && <Badge tone="bad">account stopped</Badge>}
    </>
  );
}

function StageTabs(): ReactElement {
  const tabs = [
    { value: undefined, label: 'All' },
    { value: 'applied', label: 'Applications', count: useCount('trade-accounts', APPLIED) },
    { value: 'stopped', label: 'Stopped' },
  ];
  return <FilterTabs source="stage" label="Stage" tabs={tabs} />;
}

function nameCell(account: TradeAccount): ReactElement {
  const { _id, name, email, trade, application } = account;
  const company = (trade ?? application)?.company;
  return (
    <>
      <Link to={`/customers/${_id}`}>{company || name}</Link> <TradeBadges account={account} />
      <Detail lines={1}>{company ? `${name} · ${email}` : email}</Detail>
    </>
  );
}

const groupCell = ({ priceGroup }: TradeAccount): ReactNode => priceGroup ?? '–';
const termsCell = ({ trade }: TradeAccount): ReactNode => (trade?.creditLimit ? trade.termsDays : '–');
const limitCell = ({ trade, currency }: TradeAccount): ReactNode =>
  trade?.creditLimit ? formatMoney(trade.creditLimit, currency) : '–';
const availableCell = ({ trade, credit, currency }: TradeAccount): ReactNode =>
  trade?.creditLimit && !trade.stopped ? formatMoney(credit.available, currency) : '–';
const balanceCell = ({ hasAccount, credit, currency }: TradeAccount): ReactNode =>
  hasAccount ? formatMoney(credit.balance, currency) : '–';

const empty = {
  title: 'No trade customers yet',
  text: 'Workshops apply in the shop, and you approve them here. You can also give terms to any customer.',
  children: <Button href={TRADE_PAGE.path}>See where they apply</Button>,
};

const actions = (
  <Can permission="trade.manage">
    <DialogButton
      variant="contained"
      startIcon={<AddIcon />}
      label="Add a trade customer"
      opens={<NewTermsDialog />}
    />
  </Can>
);

function TradeAccountList(): ReactElement {
  return (
    <ListPage
      title="Trade accounts"
      actions={actions}
      tabs={<StageTabs />}
      search="Company, name or e-mail"
      sort={UNSORTED}
      empty={empty}
    >
      <Column source="company" label="Customer" render={nameCell} />
      <Column label="Price group" className="roomy" render={groupCell} />
      <Column label="Days to pay" className="wide" align="right" render={termsCell} />
      <Column source="creditLimit" label="Credit limit" className="wide" align="right" render={limitCell} />
      <Column label="Credit available" className="roomy" align="right" render={availableCell} />
      <Column label="Balance" align="right" render={balanceCell} />
    </ListPage>
  );
}

export const tradeAccountResource: ShopResource = {
  name: 'trade-accounts',
  label: 'Trade accounts',
  list: TradeAccountList,
  access: { list: 'users.read' },
};
