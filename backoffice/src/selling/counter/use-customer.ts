import type { Customer } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';

/** The customer whose account the form names, once she has been read. */
export function useCustomer(): Customer | undefined {
  const id: string = useWatch({ name: 'userId' });
  const { data } = useGetOne<Row<Customer>>('customers', { id }, { enabled: Boolean(id), gcTime: 0 });
  return id ? data : undefined;
}

export function hasCredit(customer: Customer | undefined): boolean {
  return Boolean(customer?.trade?.creditLimit && !customer.trade.stopped);
}
