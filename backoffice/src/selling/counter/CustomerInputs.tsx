import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { Alert } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { PhoneInput } from '../delivery/PhoneInput.tsx';
import type { CounterValues } from './counter-values.ts';

export function CustomerInputs(): ReactElement {
  const { setValue } = useFormContext<CounterValues>();
  const [account, setAccount] = useState<User>();

  function choose(user?: User): void {
    setAccount(user);
    setValue('custName', user?.name ?? '', { shouldDirty: true, shouldValidate: Boolean(user) });
    setValue('email', user?.email ?? '', { shouldDirty: true, shouldValidate: true });
  }

  return (
    <Section title="Customer">
      <LookupInput<Row<User>>
        source="userId"
        reference="users"
        label="Account (optional)"
        placeholder="Search by name or e-mail"
        detail={(user) => user.email}
        onPick={choose}
      />
      {account && (
        <Alert
          role="status"
          severity={account.blocked ? 'warning' : 'info'}
          sx={{ overflowWrap: 'anywhere' }}
        >
          The order goes into the account of {account.email}
          {account.blocked && ', which is blocked'}.
        </Alert>
      )}
      <InputRow min={190}>
        <TextInput source="custName" label="Name" />
        <PhoneInput source="phone" label="Phone (optional)" />
        <TextInput source="email" type="email" label="E-mail (optional)" />
      </InputRow>
    </Section>
  );
}
