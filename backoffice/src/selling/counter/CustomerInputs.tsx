import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Contact } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { Alert } from '@mui/material';
import { type ReactElement, useEffect, useState } from 'react';
import { TextInput, useGetOne } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PhoneInput } from '../delivery/AddressInputs.tsx';
import { NO_ADDRESS } from '../delivery/DeliveryInputs.tsx';
import type { CounterValues } from './counter-values.ts';

const DIRTY = { shouldDirty: true };

/** Fills in what the shop knows of a customer, where nothing is typed yet. It goes again with her account. */
function useContact(account: User | undefined): Contact | undefined {
  const { getValues, setValue } = useFormContext<CounterValues>();
  const { deliveryMethods } = useShop();
  const { data: contact } = useGetOne<Row<Contact>>(
    'users/contact',
    { id: account?.email ?? '' },
    { enabled: Boolean(account), gcTime: 0 },
  );
  const { address, phone } = contact ?? {};
  const isReached = deliveryMethods.some(({ countries }) => address && countries.includes(address.country));

  useEffect(() => {
    if (!phone || getValues('phone')) return;
    setValue('phone', phone, DIRTY);
    return () => {
      if (getValues('phone') === phone) setValue('phone', '', DIRTY);
    };
  }, [phone, getValues, setValue]);

  useEffect(() => {
    if (!address || !isReached || getValues('delivery.address.line1')) return;
    setValue('delivery.address', address, DIRTY);
    return () => {
      if (getValues('delivery.address.line1') === address.line1)
        setValue('delivery.address', { ...NO_ADDRESS, country: address.country }, DIRTY);
    };
  }, [address, isReached, getValues, setValue]);

  return contact;
}

export function CustomerInputs(): ReactElement {
  const { setValue } = useFormContext<CounterValues>();
  const [account, setAccount] = useState<User>();
  const address = useContact(account)?.address;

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
        <Alert role="status" severity={account.blocked ? 'warning' : 'info'}>
          The order goes into the account of {account.email}
          {account.blocked && ', which is blocked'}.{address && <div>{addressLines(address).join(', ')}</div>}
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
