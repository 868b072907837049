import { randomBytes } from 'node:crypto';
import { isTeam, outranks } from '@motorcycle-parts/shared/people/roles/roles';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Transaction } from '../../../platform/database/tables.ts';
import { Refusal } from '../../../platform/http/refusal.ts';
import { logRole } from '../../changes/log-change.ts';
import type { UserRow } from '../../users/user-tables.ts';
import { insertUser, lockUser, NO_SECOND_FACTOR, updateUser } from '../../users/users.ts';
import { endTokensOf } from '../tokens.ts';
import type { Claim } from './claim.ts';

/** Moves what the higher areas keep for one account to another. */
export type FollowMerge = (trx: Transaction, from: UserRow, to: UserRow) => Promise<void>;

function verifyFirst(): Refusal {
  return new Refusal(403, 'verify_email', 'Please confirm this e-mail address first, then log in again.');
}

function isLinked(user: UserRow, claim: Claim): boolean {
  return Boolean(user.firebase_id?.startsWith(`${claim.projectId}/`));
}

/**
 * Links the account to this Firebase user, and ends its password, its second factor, its sessions and any earlier
 * Firebase sign-in.
 */
async function handOver(trx: Transaction, user: UserRow, claim: Claim): Promise<number> {
  await updateUser(trx, user, {
    firebase_id: claim.id,
    email: claim.email,
    email_status: claim.verified ? 'verified' : 'unverified',
    name: claim.name ?? user.name,
    password_hash: null,
    ...NO_SECOND_FACTOR,
    earliest_sign_in: claim.signedInAt,
  });
  await endTokensOf(trx, user.id);
  return user.id;
}

/**
 * Frees an address for the Firebase user who has verified it. The account that had it keeps its orders and role
 * under a placeholder, until its own Firebase user signs in with another address.
 */
async function releaseAddress(trx: Transaction, holder: UserRow, claim: Claim): Promise<void> {
  await updateUser(trx, holder, {
    email: `${randomBytes(6).toString('hex')}@released.invalid`,
    email_status: 'released',
    password_hash: null,
    ...NO_SECOND_FACTOR,
    earliest_sign_in: Math.max(holder.earliest_sign_in, claim.signedInAt),
  });
  await endTokensOf(trx, holder.id);
}

/**
 * Moves the orders, reviews, delivery address, role and block of an account from before Firebase to the account of the Firebase
 * user who has verified its address.
 */
async function absorb(trx: Transaction, own: UserRow, earlier: UserRow): Promise<void> {
  for (const table of ['orders', 'reviews'] as const) {
    await trx.updateTable(table).set({ user_id: own.id }).where('user_id', '=', earlier.id).execute();
  }
  const delivery = trx.selectFrom('addresses').select('user_id').where('user_id', '=', own.id);
  if (!(await delivery.executeTakeFirst()))
    await trx.updateTable('addresses').set({ user_id: own.id }).where('user_id', '=', earlier.id).execute();
  if (outranks(earlier.role, own.role)) {
    await updateUser(trx, own, { role: earlier.role });
    await logRole(trx, null, own, earlier.role);
  }
  if (earlier.blocked) await updateUser(trx, own, { blocked: 1 });
  await updateUser(trx, earlier, { role: 'customer', firebase_id: null, merged_into: own.id });
  await logRole(trx, null, earlier, 'customer');
  await trx.updateTable('users').set({ merged_into: own.id }).where('merged_into', '=', earlier.id).execute();
}

async function newAccount(trx: Transaction, claim: Claim): Promise<number | undefined> {
  const { email } = claim;
  const name = claim.name ?? email.slice(0, Math.min(email.indexOf('@'), LIMITS.name));
  const user = await insertUser(trx, { name, email, role: 'customer', password_hash: null });
  return user && handOver(trx, user, claim);
}

/** Finds, links or makes the claimant's account. Gives nothing if a parallel sign-in took the address. */
export async function accountOfClaim(
  trx: Transaction,
  claim: Claim,
  followMerge: FollowMerge,
): Promise<number | undefined> {
  const users = await trx
    .selectFrom('users')
    .selectAll()
    .where((row) => row.or([row('firebase_id', '=', claim.id), row('email', '=', claim.email)]))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const own = users.find((user) => user.firebase_id === claim.id);
  const holder = users.find((user) => user !== own);

  if (own && claim.signedInAt < own.earliest_sign_in) {
    throw new Refusal(401, 'proof_required', 'That login has ended. Please log in again.');
  }
  // Anyone can sign up at Firebase with any address. Until it is verified, that opens only a customer's account
  // that has never had a verified address, and only if no other account has this one.
  const needsProof = holder || (own && (own.email_status === 'verified' || isTeam(own.role)));
  if (needsProof && !claim.verified) throw verifyFirst();
  if (own?.email === claim.email && claim.verified === (own.email_status === 'verified')) return own.id;

  if (holder) {
    const linked = isLinked(holder, claim);
    if (!linked && !own) return handOver(trx, holder, claim);
    if (!linked && own) {
      await absorb(trx, own, holder);
      await followMerge(trx, holder, own);
    }
    await releaseAddress(trx, holder, claim);
  }
  // The row is read again, because a merge may have changed it.
  return own ? handOver(trx, await lockUser(trx, own.id), claim) : newAccount(trx, claim);
}
