import { isTeam, type Role } from '@motorcycle-parts/shared/people/roles/roles';
import { roleChangeSchema, type User } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Modified } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import CaretIcon from '@mui/icons-material/ArrowDropDown';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetIdentity } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { type Described, RadioInput } from '../../platform/forms/inputs.tsx';
import { Can } from '../roles/Can.tsx';
import { leaveFor } from '../sessions/auth-provider.ts';

const ROLE_CHOICES: Described<Role>[] = [
  { id: 'customer', name: 'Customer', text: 'Shops, and cannot open the back office.' },
  {
    id: 'staff',
    name: 'Staff',
    text: 'Handles orders, the counter, packing and stock. Cannot change parts or prices, refund, or see reports.',
  },
  { id: 'manager', name: 'Manager', text: "Does everything except change the settings and users' roles." },
  { id: 'admin', name: 'Admin', text: 'Does everything, and can take your own role away.' },
];

const ADMIN_RIGHTS =
  'An admin sees every customer and order, changes prices, makes refunds, and can remove you as an admin.';
const UNCONFIRMED = 'This address is unconfirmed, so be sure whose account it is.';

function useIsSelf({ _id }: User): boolean {
  return useGetIdentity().identity?.id === _id;
}

function RoleDialog({ user }: { user: User }): ReactElement {
  const isSelf = useIsSelf(user);
  return (
    <FormDialog
      title={isSelf ? 'Your own role' : `Role of ${user.email}`}
      submit="Save role"
      schema={roleChangeSchema}
      values={{ role: user.role }}
      update={`users/role/${encodeURIComponent(user.email)}`}
      onSuccess={(_, { role }) => isSelf && role !== user.role && leaveFor(isTeam(role) ? '/admin' : '/')}
      done={(_, { role }) => `Role changed to ${role}`}
    >
      <RadioInput source="role" label="What this account may do" choices={ROLE_CHOICES} />
      {!user.emailVerified && <Alert severity="warning">{UNCONFIRMED}</Alert>}
    </FormDialog>
  );
}

/** The user's role, which opens the choice of another for those who may change it. */
export function RoleField({ user }: { user: User }): ReactElement {
  const badge = <Badge tone={isTeam(user.role) ? 'strong' : 'neutral'}>{user.role}</Badge>;
  return (
    <Can permission="users.roles" otherwise={badge}>
      <DialogButton
        label={badge}
        aria-label={`${user.role}: change the role of ${user.email}`}
        variant="text"
        size="small"
        endIcon={<CaretIcon />}
        sx={{ ml: -0.5, '& .MuiButton-endIcon': { ml: 0 } }}
        opens={<RoleDialog user={user} />}
      />
    </Can>
  );
}

export function AdminButton({ user }: { user: User }): ReactElement {
  const { email, emailVerified, role } = user;
  const isSelf = useIsSelf(user);
  const rights = `users/admin/${encodeURIComponent(email)}`;

  function requireChange({ modifiedCount }: Modified): void {
    if (!modifiedCount) throw new Error(`${email} is already an admin.`);
  }

  return role === 'admin' ? (
    <ActionButton
      label="remove admin"
      size="small"
      variant="text"
      aria-label={`remove admin: ${email}`}
      remove={rights}
      onSuccess={() => isSelf && leaveFor('/')}
      done="admin removed"
      ask={{
        title: isSelf ? 'Give up your own admin rights?' : `Remove ${email} as an admin?`,
        content: 'The account and its orders stay, but it can no longer open the back office.',
        confirm: 'Remove admin',
      }}
    />
  ) : (
    <ActionButton
      label="make admin"
      size="small"
      aria-label={`make admin: ${email}`}
      update={rights}
      onSuccess={requireChange}
      done="made admin"
      ask={{
        title: `Make ${email} an admin?`,
        content: emailVerified ? ADMIN_RIGHTS : `${ADMIN_RIGHTS} ${UNCONFIRMED}`,
        confirm: 'Make admin',
      }}
    />
  );
}
