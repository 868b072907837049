import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import { FACTOR_SETTINGS } from '@motorcycle-parts/shared/people/second-factor/factor-settings';
import type { Database } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import type { UserRow } from '../users/user-tables.ts';

/** For a customer it asks the database nothing. */
export async function isFactorRequiredOf(db: Database, user: UserRow): Promise<boolean> {
  return isTeam(user.role) && (await readShopSettings(db, FACTOR_SETTINGS)).requireSecondFactor;
}

/** Whether she must set up a second factor before she works. With Firebase nobody could, so nobody must. */
export async function owesFactor({ db, firebase }: Shop, user: UserRow): Promise<boolean> {
  return !firebase && !user.totp_secret && isFactorRequiredOf(db, user);
}

/** Only someone who has a second factor may require one, so that the owner cannot lock herself out. */
export function checkMayRequireFactor({ firebase }: Shop, actor: UserRow): void {
  if (firebase)
    throw conflict(
      'firebase_only',
      'This shop logs people in through Firebase, so it cannot ask for a second factor.',
    );
  if (actor.kind === 'key')
    throw conflict('no_second_factor', 'Only an admin who has a second factor can require one of the team.');
  if (!actor.totp_secret)
    throw conflict('no_second_factor', 'Set up your own second factor before you require one of the team.');
}
