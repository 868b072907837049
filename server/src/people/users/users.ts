import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import type { TradeTerms, User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { type SqlBool, sql } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { searchText } from '../../platform/database/text.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import type { UserRow } from './user-tables.ts';

/** It asks by id, so that a list can still be read from the index of its sort alone. */
export const IS_PERSON = sql<SqlBool>`users.id not in (select id from users where kind <> 'person')`;

/** The columns of an account without a second factor. */
export const NO_SECOND_FACTOR = { totp_secret: null, totp_offer: null, totp_step: 0, recovery_hashes: '[]' };

/** An imported account that nobody has taken over yet. Only a link that is mailed to its address opens it. */
export function awaitsOwner({ imported, email_status, password_hash, firebase_id }: UserRow): boolean {
  return Boolean(imported) && email_status === 'unverified' && !password_hash && !firebase_id;
}

/** Anyone can sign up at Firebase with any address, so such an account is trusted with nothing until it is verified. */
export function requireProvenAddress({ firebase_id, email_status, email }: UserRow): void {
  if (!firebase_id || email_status === 'verified') return;
  throw conflict(
    'unverified',
    `${email} has not confirmed that address yet, so the account may be someone else's.`,
  );
}

export function termsView(row: UserRow, currency: string): TradeTerms {
  return {
    priceGroupId: row.price_group_id === null ? null : String(row.price_group_id),
    creditLimit: toMajor(row.credit_limit, currency),
    termsDays: row.terms_days,
    stopped: Boolean(row.account_stopped),
    company: row.company,
    vatNumber: row.vat_number,
    vatChecked: Boolean(row.vat_checked),
    showsNet: Boolean(row.shows_net),
  };
}

export function userView(row: UserRow, currency: string): User {
  return {
    _id: String(row.id),
    name: row.name,
    email: row.email,
    emailVerified: row.email_status === 'verified',
    role: row.role,
    blocked: Boolean(row.blocked),
    ...(row.totp_secret && { secondFactor: true }),
    ...(awaitsOwner(row) && { awaitsOwner: true }),
    ...(row.trade && { trade: termsView(row, currency) }),
    createdAt: row.created_at,
  };
}

/** The account with an id that a request names. */
export async function requirePerson(db: Database, id: string): Promise<UserRow> {
  const user = await userById(db, rowId(id));
  if (user?.kind !== 'person') throw notFound('user');
  return user;
}

export function userByEmail(db: Database, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export async function requireUserByEmail(db: Database, email: string): Promise<UserRow> {
  const user = await userByEmail(db, email);
  if (!user) throw notFound('user');
  return user;
}

const selectById = prepared((db, { id }: { id: number }) =>
  db.selectFrom('users').selectAll().where('id', '=', id),
);

/** Null for the null that a guest's order has. */
export async function userById(db: Database, id: number | null): Promise<UserRow | null> {
  return id ? ((await selectById(db, { id }))[0] ?? null) : null;
}

const selectLocked = prepared((db, { id }: { id: number }) =>
  db.selectFrom('users').selectAll().where('id', '=', id).forNoKeyUpdate(),
);

/** Users are never removed, so an id always has its row. */
export async function lockUserEvenIfErased(trx: Transaction, id: number): Promise<UserRow> {
  return (await selectLocked(trx, { id }))[0] as UserRow;
}

/** Refuses an erased account, so that a request which was under way meanwhile stores nothing of her. */
export async function lockUser(trx: Transaction, id: number): Promise<UserRow> {
  const user = await lockUserEvenIfErased(trx, id);
  if (user?.kind === 'erased') throw notFound('user');
  return user;
}

export async function lockUserByEmail(trx: Transaction, email: string): Promise<UserRow> {
  const user = await trx
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!user) throw notFound('user');
  return user;
}

export function searchColumns({
  name,
  email,
  company,
}: Pick<UserRow, 'name' | 'email'> & { company?: string }): Pick<UserRow, 'name_key' | 'search_text'> {
  return { name_key: fold(name), search_text: searchText(name, email, ...(company ? [company] : [])) };
}

/** Gives nothing if the address is taken. */
export function insertUser(
  db: Database,
  user: { name: string; email: string; role: Role; password_hash: string | null },
): Promise<UserRow | undefined> {
  return db
    .insertInto('users')
    .values({ ...user, ...searchColumns(user), created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function updateUser(db: Database, user: UserRow, changes: Partial<UserRow>): Promise<UserRow> {
  return db
    .updateTable('users')
    .set({ ...changes, ...searchColumns({ ...user, ...changes }) })
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
