import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ReactNode } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';

export function BlockButton({ user: { email, role, blocked } }: { user: User }): ReactNode {
  if (role === 'admin' && !blocked) return null;
  const label = blocked ? 'unblock' : 'block';
  const question = {
    title: `Block ${email}?`,
    text: 'The account can no longer order or write reviews. Its orders stay as they are.',
    yes: 'Block',
  };
  return (
    <ActionButton
      size="small"
      variant="text"
      aria-label={`${label}: ${email}`}
      run={() => api(`/user/blocked/${encodeURIComponent(email)}`, { method: blocked ? 'DELETE' : 'PUT' })}
      done={`customer ${label}ed`}
      confirm={blocked ? undefined : question}
    >
      {label}
    </ActionButton>
  );
}
