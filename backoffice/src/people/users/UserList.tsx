import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { ChoiceField } from '../../platform/forms/Field.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { Filters } from '../../platform/lists/Filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { listAddress } from '../../platform/lists/list-address.ts';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { BlockButton } from './BlockButton.tsx';
import { RoleButton } from './RoleButton.tsx';

const Column = DataTable.Col<Row<User>>;

const filters = (
  <Filters searches="Name or e-mail">
    <ChoiceField
      source="role"
      label="Role"
      emptyLabel="All"
      choices={{ admin: 'Admins', customer: 'Customers' }}
    />
  </Filters>
);

function roleCell({ role }: User): ReactElement {
  return <Badge tone={role === 'admin' ? 'strong' : 'neutral'}>{role}</Badge>;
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
        {emailCell(user)} {user.role === 'admin' && roleCell(user)}
      </Detail>
    </>
  );
}

function ordersCell({ _id, email }: User): ReactElement {
  return (
    <Link
      component={RouterLink}
      to={listAddress('orders', { userId: _id })}
      aria-label={`View orders of ${email}`}
    >
      View
    </Link>
  );
}

export function UserList(): ReactElement {
  return (
    <ListPage
      title="Users"
      sort={{ field: 'createdAt', order: 'DESC' }}
      filters={filters}
      empty={<Notice title="No users yet" text="Everyone who signs up appears here." />}
    >
      <Table>
        <Column source="name" label="Name" render={nameCell} />
        <Column source="email" label="E-mail" className="wide" render={emailCell} />
        <Column source="role" label="Role" className="wide" render={roleCell} />
        <Column
          source="createdAt"
          label="Joined"
          className="wide"
          sortByOrder="DESC"
          render={(user) => <When at={user.createdAt} />}
        />
        <Column label="Orders" className="figure" render={ordersCell} />
        <Column
          label={ACTIONS_LABEL}
          className="actions"
          align="right"
          render={(user) => (
            <Stack
              direction={{ xs: 'column-reverse', sm: 'row' }}
              sx={{ justifyContent: 'flex-end', gap: 0.5 }}
            >
              <BlockButton user={user} />
              <RoleButton user={user} />
            </Stack>
          )}
        />
      </Table>
    </ListPage>
  );
}
