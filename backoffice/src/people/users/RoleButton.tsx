import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Modified } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';

const ADMIN_RIGHTS =
  'An admin sees every customer and order, changes prices, makes refunds, and can remove you as an admin.';
const UNCONFIRMED = 'This address is unconfirmed, so be sure whose account it is.';

export function RoleButton({ user: { email, emailVerified, role } }: { user: User }): ReactElement {
  const path = `/user/admin/${encodeURIComponent(email)}`;
  const isSelf = email === storedAccount()?.email;

  async function makeAdmin(): Promise<void> {
    const { modifiedCount } = await api<Modified>(path, { method: 'PUT' });
    if (!modifiedCount) throw new Error(`${email} is already an admin.`);
  }

  async function removeAdmin(): Promise<void> {
    await api(path, { method: 'DELETE' });
    if (!isSelf) return;
    location.replace('/');
    // Nothing here may be loaded any more, so the dialog stays busy until the browser has left.
    await new Promise(() => undefined);
  }

  return role === 'admin' ? (
    <ActionButton
      size="small"
      variant="text"
      aria-label={`remove admin: ${email}`}
      run={removeAdmin}
      done="admin removed"
      confirm={{
        title: isSelf ? 'Give up your own admin rights?' : `Remove ${email} as an admin?`,
        text: 'The account and its orders stay, but it can no longer open the back office.',
        yes: 'Remove admin',
      }}
    >
      remove admin
    </ActionButton>
  ) : (
    <ActionButton
      size="small"
      aria-label={`make admin: ${email}`}
      run={makeAdmin}
      done="made admin"
      confirm={{
        title: `Make ${email} an admin?`,
        text: emailVerified ? ADMIN_RIGHTS : `${ADMIN_RIGHTS} ${UNCONFIRMED}`,
        yes: 'Make admin',
      }}
    >
      make admin
    </ActionButton>
  );
}
