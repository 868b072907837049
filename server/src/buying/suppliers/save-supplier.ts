import type {
  NewSupplier,
  SupplierChanges,
} from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { followLeadTimes } from '../../catalogue/parts/write-supplies.ts';
import { readSupplies } from '../../catalogue/supplies/read-supplies.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { liveSuppliers, readLeadTimes, requireSupplier } from './find-suppliers.ts';
import type { SupplierRow } from './supplier-tables.ts';

// Every change takes the catalogue's lock, so that no part is saved with a lead time or a supplier that is on its way out.

type Columns = Omit<SupplierRow, 'id' | 'created_at' | 'deleted_at'>;

async function columnsOf(trx: Transaction, changes: SupplierChanges, before?: SupplierRow): Promise<Columns> {
  const {
    name = before?.name ?? '',
    email = before?.email,
    phone = before?.phone ?? '',
    address = before?.address ?? '',
    accountNumber = before?.account_number ?? '',
    leadDays = before?.lead_days ?? null,
    note = before?.note ?? '',
    markup,
  } = changes;
  if (markup?.ending) exactMinor('markup.ending', markup.ending, await shopCurrency(trx));
  return {
    name,
    name_key: fold(name),
    email: email ?? '',
    phone,
    address,
    account_number: accountNumber,
    lead_days: leadDays,
    note,
    markup: markup === undefined ? (before?.markup ?? null) : markup && JSON.stringify(markup),
  };
}

/** The caller must hold the catalogue's lock. */
export async function insertSupplier(trx: Transaction, supplier: NewSupplier): Promise<number> {
  if ((await countOf(liveSuppliers(trx))) >= LIMITS.suppliers)
    throw conflict('too_many_suppliers', `A shop can have at most ${LIMITS.suppliers} suppliers.`);
  const values = { ...(await columnsOf(trx, supplier)), created_at: now() };
  return (await trx.insertInto('suppliers').values(values).returning('id').executeTakeFirstOrThrow()).id;
}

export function addSupplier(
  db: Database,
  supplier: NewSupplier,
  attempt: Attempt,
  actorId: number,
): Promise<number> {
  return withCatalogue(db, (trx) =>
    makeOnce(trx, 'supplier', actorId, attempt, () => insertSupplier(trx, supplier)),
  );
}

async function suppliedParts(trx: Transaction, supplierId: number): Promise<number[]> {
  const rows = await trx
    .selectFrom('supplies')
    .select('part_id')
    .where('supplier_id', '=', supplierId)
    .execute();
  return rows.map(({ part_id }) => part_id);
}

async function renewLeadTimes(trx: Transaction, partIds: number[]): Promise<void> {
  const supplies = await readSupplies(trx, partIds);
  const lists = new Map(partIds.map((id) => [id, supplies.get(id) ?? []]));
  await followLeadTimes(trx, lists, await readLeadTimes(trx));
}

export function changeSupplier(db: Database, id: string, changes: SupplierChanges): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const before = await requireSupplier(trx, id);
    const columns = await columnsOf(trx, changes, before);
    await trx.updateTable('suppliers').set(columns).where('id', '=', before.id).execute();
    if (columns.lead_days !== before.lead_days)
      await renewLeadTimes(trx, await suppliedParts(trx, before.id));
  });
}

/** Its parts are left with their other suppliers. Its purchase orders stay, and can still be received. */
export function deleteSupplier(db: Database, id: string): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const supplier = await requireSupplier(trx, id);
    const partIds = await suppliedParts(trx, supplier.id);
    await trx.updateTable('suppliers').set({ deleted_at: now() }).where('id', '=', supplier.id).execute();
    await trx.deleteFrom('supplies').where('supplier_id', '=', supplier.id).execute();
    await renewLeadTimes(trx, partIds);
  });
}
