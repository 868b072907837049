import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { customersCountries } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Field, FieldRow } from '../../../platform/forms/Field.tsx';
import { Lookup } from '../../../platform/forms/Lookup.tsx';
import { atMost, emailAddress, filled } from '../../../platform/forms/validators.ts';
import { Section } from '../../../platform/layout/Section.tsx';
import { useShop } from '../../../platform/settings/use-shop.ts';
import { PhoneInput } from '../../delivery/PhoneInput.tsx';
import type { CounterValues } from './counter-values.ts';

const CHANGE = { shouldDirty: true, shouldValidate: true };

export function CustomerInputs(): ReactElement {
  const { setValue } = useFormContext<CounterValues>();
  const account = useWatch<CounterValues, 'account'>({ name: 'account' });
  const countries = customersCountries(useShop().data);

  function choose(user: User | null): void {
    setValue('account', user, CHANGE);
    setValue('custName', user?.name ?? '', { ...CHANGE, shouldValidate: Boolean(user) });
    setValue('email', user?.email ?? '', CHANGE);
  }

  return (
    <Section title="Customer">
      {account ? (
        <Alert
          severity={account.blocked ? 'warning' : 'info'}
          closeText="Remove the account"
          onClose={() => choose(null)}
        >
          The order goes into the account of {account.email}
          {account.blocked && ', which you have blocked'}.
        </Alert>
      ) : (
        <Lookup<User>
          path="/user"
          label="Account (optional)"
          placeholder="Search by name or e-mail"
          detail={(user) => user.email}
          onPick={choose}
        />
      )}
      <FieldRow min={190}>
        <Field source="custName" label="Name" validate={[filled('Name is Required'), atMost(LIMITS.name)]} />
        <PhoneInput source="phone" label="Phone (optional)" countries={countries} />
        <Field source="email" type="email" label="E-mail (optional)" validate={emailAddress} />
      </FieldRow>
    </Section>
  );
}
