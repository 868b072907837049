import { countAttempt, forgiveAttempt, type RateLimit } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import type { UserRow } from '../users/user-tables.ts';

/** The account whose password is tried. An address without an account has no hash. */
type Target = Pick<UserRow, 'email'> & Partial<Pick<UserRow, 'password_hash'>>;

/** The password's hash is part of each key, so setting a new password starts these counts afresh. */
function passwordLimits(network: string, { email, password_hash }: Target): RateLimit[] {
  const password = `${email} ${password_hash ?? ''}`;
  return [
    // The tight limit is per network too, so that one stranger cannot lock a customer out.
    { name: 'login-pair', of: `${network} ${password}`, attempts: 10, minutes: 15 },
    { name: 'login-address', of: password, attempts: 100, minutes: 15 },
  ];
}

/** Runs a check of a password, unless there have been too many wrong ones. A right one does not count. */
export async function limitGuesses<Result>(
  shop: Shop,
  network: string,
  target: Target,
  check: () => Promise<Result>,
): Promise<Result> {
  // This count survives a new password. Otherwise a guesser could clear it by resetting her own.
  const ofNetwork = { name: 'login-network', of: network, attempts: 50, minutes: 15 };
  const ofPassword = passwordLimits(network, target);
  await countAttempt(shop, ofNetwork);
  await countAttempt(shop, ...ofPassword).catch(async (refusal: unknown) => {
    // No password was checked, so this try is not counted against everyone else on the same network.
    await forgiveAttempt(shop, ofNetwork);
    throw refusal;
  });
  const result = await check();
  await forgiveAttempt(shop, ofNetwork, ...ofPassword);
  return result;
}
