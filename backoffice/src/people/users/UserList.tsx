import { isTeam, type Role } from '@motorcycle-parts/shared/people/roles/roles';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, SelectInput } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { choicesOf } from '../../platform/forms/inputs.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { Can } from '../roles/Can.tsx';
import type { ShopResource } from '../roles/resource.tsx';
import { PersonalDataButton } from './PersonalDataLink.tsx';
import { RemoveFactorButton } from './RemoveFactorButton.tsx';
import { AdminButton, RoleField } from './RoleButtons.tsx';

const Column = DataTable.Col<User>;

const ROLE_NAMES: Record<Role, string> = {
  admin: 'Admins',
  manager: 'Managers',
  staff: 'Staff',
  customer: 'Customers',
};

const filters = [
  <SelectInput key="role" source="role" alwaysOn emptyText="All" choices={choicesOf(ROLE_NAMES)} />,
];

function BlockButton({ user: { email, role, blocked } }: { user: User }): ReactNode {
  if (isTeam(role) && !blocked) return null;
  const label = blocked ? 'unblock' : 'block';
  const block = `users/blocked/${encodeURIComponent(email)}`;
  const question = {
    title: `Block ${email}?`,
    content: 'The account can no longer order or write reviews. Its orders stay as they are.',
    confirm: 'Block',
  };
  return (
    <ActionButton
      label={label}
      size="small"
      variant="text"
      aria-label={`${label}: ${email}`}
      {...(blocked ? { remove: block } : { update: block, ask: question })}
      done={`customer ${label}ed`}
    />
  );
}

export function AddressBadge({ user: { emailVerified, awaitsOwner } }: { user: User }): ReactNode {
  return !emailVerified && <Badge>{awaitsOwner ? 'imported' : 'unconfirmed'}</Badge>;
}

function emailCell(user: User): ReactElement {
  return (
    <>
      {user.email} <AddressBadge user={user} />
    </>
  );
}

function nameCell(user: User): ReactElement {
  return (
    <>
      <Link to={`/customers/${user._id}`}>{user.name}</Link>{' '}
      {user.trade && <Badge tone="strong">trade</Badge>} {user.blocked && <Badge tone="bad">blocked</Badge>}
      {user.trade?.company && <Detail lines={1}>{user.trade.company}</Detail>}
      <Detail className="narrow">
        <div>{emailCell(user)}</div>
        <RoleField user={user} />
      </Detail>
    </>
  );
}

function ordersCell({ _id, email }: User): ReactElement {
  return (
    <Link to={listAddress('orders', { userId: _id })} aria-label={`View orders of ${email}`}>
      View
    </Link>
  );
}

function actions(user: User): ReactElement {
  return (
    <>
      <BlockButton user={user} />
      <Can permission="users.roles">
        <RemoveFactorButton user={user} />
        <AdminButton user={user} />
      </Can>
    </>
  );
}

function UserList(): ReactElement {
  return (
    <ListPage
      title="Users"
      summary="A colleague signs up in the shop like anyone else. An admin then gives the account its role here."
      actions={<PersonalDataButton />}
      search="Name or e-mail"
      filters={filters}
      empty={{ title: 'No users yet', text: 'Everyone who signs up appears here.' }}
    >
      <Column source="name" render={nameCell} />
      <Column source="email" label="E-mail" className="wide" render={emailCell} />
      <Column source="role" className="wide" render={(user) => <RoleField user={user} />} />
      <DateColumn source="createdAt" label="Joined" />
      <Column label="Orders" className="figure" render={ordersCell} />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const userResource: ShopResource = {
  name: 'users',
  path: 'user',
  label: 'Users',
  list: UserList,
  // Staff look accounts up at the counter, but have nothing to do in the list.
  access: { list: 'users.block' },
};
