import type { ListedRow } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import type { UserRow } from '../../people/users/user-tables.ts';
import { awaitsOwner } from '../../people/users/users.ts';
import type { Customer } from './read-customer.ts';

export interface Account extends UserRow {
  /** The remembered address, as JSON. */
  address: string | null;
  hasOrders: boolean;
}

export interface CustomerPlan {
  customer: Customer;
  account?: Account;
  outcome: ListedRow['outcome'];
  /** What to store. An address is JSON. */
  changes: { name?: string; phone?: string; address?: string };
  note?: string;
}

/** An import may correct what an import brought. Of what the customer or her orders have set, it fills only gaps. */
function changesTo(account: Account, { name, phone, address }: Customer): CustomerPlan['changes'] {
  const isImports = awaitsOwner(account);
  const changed = (
    value: string | undefined,
    stored: string | null,
    mayReplace: boolean,
  ): string | undefined => (value && value !== stored && (mayReplace || !stored) ? value : undefined);
  return {
    name: changed(name, account.name, isImports),
    phone: changed(phone, account.phone, isImports),
    address: changed(address && JSON.stringify(address), account.address, isImports && !account.hasOrders),
  };
}

export function planCustomer(customer: Customer, account: Account | undefined): CustomerPlan {
  const left = { customer, account, outcome: 'unchanged', changes: {} } as const;
  if (customer.refusal) return { ...left, outcome: 'refuse', note: customer.refusal };
  if (!account) {
    const changes = { address: customer.address && JSON.stringify(customer.address) };
    return { customer, outcome: 'create', changes };
  }
  if (isTeam(account.role)) return { ...left, note: 'The account is one of your team, and stays as it is.' };
  const changes = changesTo(account, customer);
  if (!Object.values(changes).some(Boolean)) return left;
  // Anyone can sign up with a stranger's e-mail address, and must not be shown where that stranger lives.
  if (!awaitsOwner(account) && account.email_status !== 'verified') {
    const note =
      'Someone has signed up with this e-mail address and not confirmed it, so the account gets no details.';
    return { ...left, note };
  }
  return { customer, account, outcome: 'update', changes };
}
