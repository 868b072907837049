import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { preparedWrite } from '../../platform/database/prepared.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import type { OrderRow } from './order-tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Each customer's last delivery address, as JSON. */
    addresses: { user_id: number; address: string };
  }
}

const storeAddress = preparedWrite((db, row: Tables['addresses']) =>
  db
    .insertInto('addresses')
    .values(row)
    .onConflict((known) => known.column('user_id').doUpdateSet({ address: row.address })),
);

export async function rememberAddress(trx: Transaction, { user_id, address }: OrderRow): Promise<void> {
  if (user_id !== null && address !== null) await storeAddress(trx, { user_id, address });
}

/** Keeps a typo out of the customer's next order. If she has used another address since, that one stays. */
export async function correctRememberedAddress(
  trx: Transaction,
  before: OrderRow,
  after: OrderRow,
): Promise<void> {
  if (!before.address || !after.address) return;
  await trx
    .updateTable('addresses')
    .set({ address: after.address })
    .where('user_id', '=', before.user_id)
    .where('address', '=', before.address)
    .execute();
}

export async function rememberedAddress(db: Database, userId: number): Promise<Address | null> {
  const row = await db
    .selectFrom('addresses')
    .select('address')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row ? addressOf(row) : null;
}

export function addressOf(order: Pick<OrderRow, 'address'>): Address | null {
  return order.address ? JSON.parse(order.address) : null;
}

export function billingAddressOf({ billing_address }: Pick<OrderRow, 'billing_address'>): Address | null {
  return addressOf({ address: billing_address });
}
