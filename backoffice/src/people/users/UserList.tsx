import { isTeam, type Role } from '@motorcycle-parts/shared/people/roles/roles';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, SelectInput, useDataProvider } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { choicesOf } from '../../platform/forms/inputs.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { listAddress, searchFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn, Table } from '../../platform/lists/Table.tsx';
import { Can } from '../roles/Can.tsx';
import { AdminButton, RoleField } from './RoleButtons.tsx';
import type { UserProvider } from './user-provider.ts';

const Column = DataTable.Col<Row<User>>;

const ROLE_NAMES: Record<Role, string> = {
  admin: 'Admins',
  manager: 'Managers',
  staff: 'Staff',
  customer: 'Customers',
};

const filters = [
  searchFilter('Name or e-mail'),
  <SelectInput key="role" source="role" alwaysOn emptyText="All" choices={choicesOf(ROLE_NAMES)} />,
];

function BlockButton({ user: { email, role, blocked } }: { user: User }): ReactNode {
  const provider = useDataProvider<UserProvider>();
  if (isTeam(role) && !blocked) return null;
  const label = blocked ? 'unblock' : 'block';
  const question = {
    title: `Block ${email}?`,
    content: 'The account can no longer order or write reviews. Its orders stay as they are.',
    confirm: 'Block',
  };
  return (
    <ActionButton
      size="small"
      variant="text"
      aria-label={`${label}: ${email}`}
      run={() => provider.setBlocked(email, !blocked)}
      done={`customer ${label}ed`}
      ask={blocked ? undefined : question}
    >
      {label}
    </ActionButton>
  );
}

function emailCell({ email, emailVerified }: User): ReactElement {
  return (
    <>
      {email} {!emailVerified && <Badge>unconfirmed</Badge>}
    </>
  );
}

function nameCell(user: User): ReactElement {
  return (
    <>
      <strong>{user.name}</strong> {user.blocked && <Badge tone="bad">blocked</Badge>}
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
        <AdminButton user={user} />
      </Can>
    </>
  );
}

export function UserList(): ReactElement {
  return (
    <ListPage
      title="Users"
      summary="A colleague signs up in the shop like anyone else. An admin then gives the account its role here."
      sort={{ field: 'createdAt', order: 'DESC' }}
      filters={filters}
      empty={<Notice title="No users yet" text="Everyone who signs up appears here." />}
    >
      <Table>
        <Column source="name" render={nameCell} />
        <Column source="email" label="E-mail" className="wide" render={emailCell} />
        <Column source="role" className="wide" render={(user) => <RoleField user={user} />} />
        <DateColumn source="createdAt" label="Joined" />
        <Column label="Orders" className="figure" render={ordersCell} />
        <ActionsColumn render={actions} />
      </Table>
    </ListPage>
  );
}
