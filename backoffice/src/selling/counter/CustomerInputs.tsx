import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Customer } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import { Alert, Box } from '@mui/material';
import { type ReactElement, useEffect } from 'react';
import { Link, TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PhoneInput } from '../delivery/AddressInputs.tsx';
import { NO_ADDRESS } from '../delivery/DeliveryInputs.tsx';
import type { CounterValues } from './counter-values.ts';
import { useCustomer } from './use-customer.ts';

const DIRTY = { shouldDirty: true };

/** Fills in what the shop knows of a customer, where nothing is typed yet. It goes again with her account. */
function useKnown(name: 'custName' | 'email' | 'phone', known: string | undefined): void {
  const { getValues, setValue } = useFormContext<CounterValues>();
  useEffect(() => {
    if (!known || getValues(name)) return;
    setValue(name, known, { ...DIRTY, shouldValidate: true });
    return () => {
      if (getValues(name) === known) setValue(name, '', DIRTY);
    };
  }, [name, known, getValues, setValue]);
}

function useKnownAddress(address: Customer['address'] | undefined): void {
  const { getValues, setValue } = useFormContext<CounterValues>();
  const { deliveryMethods } = useShop();
  const isReached = deliveryMethods.some(({ countries }) => address && countries.includes(address.country));
  useEffect(() => {
    if (!address || !isReached || getValues('delivery.address.line1')) return;
    setValue('delivery.address', address, DIRTY);
    return () => {
      if (getValues('delivery.address.line1') === address.line1)
        setValue('delivery.address', { ...NO_ADDRESS, country: address.country }, DIRTY);
    };
  }, [address, isReached, getValues, setValue]);
}

function Picked({ customer }: { customer: Customer }): ReactElement {
  const { _id, name, email, blocked, trade, credit, hasAccount, address } = customer;
  const { currency } = useShop();
  const facts = [
    blocked && 'Blocked',
    trade?.stopped && 'Account stopped',
    hasAccount && `Balance ${formatMoney(credit.balance, currency)}`,
    trade?.creditLimit && `Credit available ${formatMoney(credit.available, currency)}`,
  ];
  return (
    <Alert
      role="status"
      severity={blocked || trade?.stopped ? 'warning' : 'info'}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <Link to={`/customers/${_id}`} color="inherit" underline="always">
        {trade?.company || name || email}
      </Link>
      <Box sx={{ fontWeight: 600 }}>{facts.filter(Boolean).join(' · ')}</Box>
      {address && <div>{addressLines(address).join(', ')}</div>}
    </Alert>
  );
}

interface Props {
  /** Whether an order with these values must have a name. */
  needsName?: (values: CounterValues) => boolean;
  onPicked?: () => void;
}

export function CustomerInputs({ needsName, onPicked }: Props): ReactElement {
  const { setValue, formState } = useFormContext<CounterValues>();
  const customer = useCustomer();
  useKnown('custName', customer?.name);
  useKnown('email', customer?.email);
  useKnown('phone', customer?.phone);
  useKnownAddress(customer?.address);

  const linked = useSearchParams()[0].get('customer');
  // react-admin resets the form as it appears, so this waits until it is ready.
  const { isReady } = formState;
  useEffect(() => {
    if (linked && isReady) setValue('userId', linked);
  }, [linked, isReady, setValue]);

  function choose(user?: User): void {
    setValue('custName', user?.name ?? '', { ...DIRTY, shouldValidate: Boolean(user) });
    setValue('email', user?.email ?? '', { ...DIRTY, shouldValidate: true });
    if (user) onPicked?.();
  }

  const checkName = (name: string, values: CounterValues): string | undefined =>
    !name.trim() && needsName?.(values) ? 'Name is Required' : undefined;

  return (
    <Section title="Customer">
      <LookupInput<Row<User>>
        source="userId"
        reference="users"
        label="Account (optional)"
        placeholder="Search by name, company or e-mail"
        detail={({ trade, email }) => [trade?.company, email].filter(Boolean).join(' · ')}
        onPick={choose}
      />
      {customer && <Picked customer={customer} />}
      <InputRow min={190}>
        <TextInput source="custName" label="Name" validate={checkName} />
        <PhoneInput source="phone" label="Phone (optional)" />
        <TextInput source="email" type="email" label="E-mail (optional)" />
      </InputRow>
    </Section>
  );
}
