import type { Modified } from '@motorcycle-parts/shared/api/answer-schemas';
import { api } from '@motorcycle-parts/shared/api/client';
import { storedAccount } from '@motorcycle-parts/shared/users/session';
import type { User } from '@motorcycle-parts/shared/users/user-schemas';
import type { ReactElement } from 'react';
import { ActionButton } from '../actions/ActionButton.tsx';

export function RoleButton({ user: { email, role } }: { user: User }): ReactElement {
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
    <ActionButton size="small" aria-label={`make admin: ${email}`} run={makeAdmin} done="made admin">
      make admin
    </ActionButton>
  );
}
