import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { Field } from '../../platform/ui/Field.tsx';

/** These fields are never sent: the server takes the name and the address from the sign-in. */
export function AccountFields({ account }: { account: Account }): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Name" name="name" value={account.name} readOnly />
      <Field label="Email" name="email" value={account.email} readOnly />
    </div>
  );
}
