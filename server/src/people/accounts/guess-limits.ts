import { countAttempt, forgiveAttempt, type RateLimit } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import type { UserRow } from '../users/user-tables.ts';

/** The address whose password is tried. Without an account it has no hash. */
type Target = Pick<UserRow, 'email'> & Partial<Pick<UserRow, 'password_hash'>>;

/** Guesses are counted against one password, so a new one starts with none, however it was set. */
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
  // No new password clears this one, or a guesser could go on by resetting a password of her own.
  const ofNetwork = { name: 'login-network', of: network, attempts: 50, minutes: 15 };
  const ofPassword = passwordLimits(network, target);
  await countAttempt(shop, ofNetwork);
  await countAttempt(shop, ...ofPassword).catch(async (refusal: unknown) => {
    // Nothing was tried, so someone who goes on typing does not lock out her whole network.
    await forgiveAttempt(shop, ofNetwork);
    throw refusal;
  });
  const result = await check();
  await forgiveAttempt(shop, ofNetwork, ...ofPassword);
  return result;
}
