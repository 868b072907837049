import type { ListedRow } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { sql } from 'kysely';
import { searchColumns } from '../../people/users/users.ts';
import { insertRows, isAmong, updateRows } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type ImportList, inBatches } from '../list-imports/list-report.ts';
import { listRoute } from '../list-imports/list-routes.ts';
import { readColumns } from './customer-columns.ts';
import { type Account, type CustomerPlan, planCustomer } from './plan-customer.ts';
import { type Customer, nameOrMailbox, readCustomer } from './read-customer.ts';

/** In a transaction it locks them, so that none is taken over or gets an address between planning and storing. */
async function accountsOf(db: Database, customers: Customer[]): Promise<Map<string, Account>> {
  const emails = customers.map(({ email }) => email);
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where(isAmong(db, 'email', emails))
    .orderBy('id')
    .$if(db.isTransaction, (query) => query.forNoKeyUpdate())
    .execute();
  const ofUsers = isAmong(
    db,
    'user_id',
    users.map(({ id }) => id),
  );
  const rows = await db.selectFrom('addresses').selectAll().where(ofUsers).execute();
  const addresses = new Map(rows.map(({ user_id, address }) => [user_id, address]));
  const orders = await db.selectFrom('orders').select('user_id').distinct().where(ofUsers).execute();
  const buyers = new Set(orders.map(({ user_id }) => user_id));
  return new Map(
    users.map((user) => [
      user.email,
      { ...user, address: addresses.get(user.id) ?? null, hasOrders: buyers.has(user.id) },
    ]),
  );
}

async function plan(db: Database, customers: Customer[]): Promise<CustomerPlan[]> {
  const accounts = await accountsOf(db, customers);
  return customers.map((customer) => planCustomer(customer, accounts.get(customer.email)));
}

async function store(trx: Database, customers: Customer[]): Promise<CustomerPlan[]> {
  const plans = await plan(trx, customers);
  const accounts = plans.flatMap(({ outcome, customer }) => {
    const user = { email: customer.email, name: nameOrMailbox(customer), phone: customer.phone };
    return outcome === 'create'
      ? { ...user, ...searchColumns(user), role: 'customer', imported: 1, created_at: now() }
      : [];
  });
  await insertRows(trx, 'users', accounts, sql`do nothing`);

  // Planning again gives the new accounts their addresses, and leaves out one that a sign-up has just taken.
  const updates = (await plan(trx, customers)).flatMap(({ outcome, account, changes }) =>
    account && outcome === 'update' ? { account, changes } : [],
  );
  await updateRows(
    trx,
    'users',
    updates.flatMap(({ account: { id, email, name, phone }, changes }) => {
      const details = { name: changes.name ?? name, phone: changes.phone ?? phone };
      return changes.name || changes.phone ? { id, ...details, ...searchColumns({ ...details, email }) } : [];
    }),
  );
  await insertRows(
    trx,
    'addresses',
    updates.flatMap(({ account, changes: { address } }) => (address ? { user_id: account.id, address } : [])),
    sql`(user_id) do update set address = excluded.address`,
  );
  return plans;
}

function listed({ customer, outcome, note }: CustomerPlan): ListedRow {
  const { row, email, name, phone, address, notes } = customer;
  const place =
    address && [address.line1, address.postalCode, address.city, address.country].filter(Boolean).join(', ');
  return {
    row,
    outcome,
    title: [name, email].filter(Boolean).join(' · '),
    detail: [place, phone].filter(Boolean).join(' · '),
    note: note ?? notes.join(' '),
  };
}

/** Makes accounts without passwords. It mails nobody, and gives no role. */
export const importCustomers: ImportList = async ({ db }, file, apply) => {
  const { customers: written, notes } = readColumns(file);
  const firstRows = new Map<string, number>();
  function refuseRepeat(customer: Customer): Customer {
    if (customer.refusal) return customer;
    const first = firstRows.get(customer.email);
    if (first) return { ...customer, refusal: `Row ${first} has the same e-mail address.` };
    firstRows.set(customer.email, customer.row);
    return customer;
  }

  const rows = await inBatches(written, async (batch) => {
    const customers = batch.map(readCustomer).map(refuseRepeat);
    const plans = await (apply
      ? db.transaction().execute((trx) => store(trx, customers))
      : plan(db, customers));
    return plans.map(listed);
  });
  return { rows, notes };
};

export const customerImportRoutes = listRoute(
  '/customer-imports',
  'users.import',
  'Preview or import a file of customers',
  importCustomers,
);
