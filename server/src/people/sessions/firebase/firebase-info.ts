import type { FirebaseInfo } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Shop } from '../../../platform/shop.ts';
import { IS_PERSON } from '../../users/users.ts';

/** What a browser needs to sign in with Firebase. None of it is secret. */
export async function firebaseInfo({ db, config }: Shop): Promise<FirebaseInfo | null> {
  if (!config.firebase) return null;
  const { projectId, apiKey, authDomain, emulatorUrl = null } = config.firebase;
  const unlinked = await db
    .selectFrom('users')
    .select('id')
    .where(IS_PERSON)
    .where('firebase_id', 'is', null)
    .where('email_status', '!=', 'released')
    .limit(1)
    .executeTakeFirst();
  return { projectId, apiKey, authDomain, emulatorUrl, hasEarlierAccounts: Boolean(unlinked) };
}
