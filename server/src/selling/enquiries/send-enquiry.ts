import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import type { NewEnquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { requireNotBlocked } from '../../people/users/blocking.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser } from '../../people/users/users.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { searchText } from '../../platform/database/text.ts';
import { flag, fromNow, HOUR, now } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { mailOwner } from '../orders/order-mail.ts';
import { ownerLetter } from './enquiry-letters.ts';
import { subjectOf } from './enquiry-subject.ts';
import type { EnquiryRow } from './enquiry-tables.ts';

/** Anyone can ask, so the owner is mailed about no more than this many in an hour. Her list has them all. */
const MOST_NOTICES = 10;

async function tellOwner(trx: Transaction, enquiry: EnquiryRow): Promise<void> {
  if ((await countOf(trx.selectFrom('enquiries').where('created_at', '>', fromNow(-HOUR)))) > MOST_NOTICES)
    return;
  await mailOwner(trx, (await readShopSettings(trx, SELLER_SETTINGS)).seller, ownerLetter(enquiry));
}

/** Stores the enquiry and gives its id, or gives the id of the same one that is still open. */
export async function sendEnquiry(
  db: Database,
  asked: NewEnquiry,
  user: UserRow | undefined,
): Promise<number> {
  const { bike, vin, message } = asked;
  const { name, email } = user ?? asked;
  if (user) requireNotBlocked(user);
  if (!name || !email) throw invalid('name and email are required, unless you are signed in.');
  const { partId, lines, diagram } = await subjectOf(db, asked);
  if (lines.length === 0 && !message) throw invalid('lines, partId or a message is required.');

  // What only some enquiries have counts only where it is given, so that a key which a release stored stays valid.
  const details = partId || diagram || vin ? [partId, diagram, vin] : [];
  const repeatKey = digestOf(JSON.stringify([user?.id, name, email, lines, bike, message, ...details]));
  return db.transaction().execute(async (trx) => {
    if (user) await lockUser(trx, user.id);
    const enquiry = await trx
      .insertInto('enquiries')
      .values({
        user_id: user?.id,
        name,
        email,
        email_proven: flag(user?.email_status === 'verified'),
        part_id: partId,
        lines: JSON.stringify(lines),
        diagram,
        bike,
        vin,
        message,
        status: 'open',
        repeat_key: repeatKey,
        search_text: searchText(name, email, ...lines, bike, message),
        created_at: now(),
      })
      .onConflict((repeat) => repeat.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (enquiry) await tellOwner(trx, enquiry);
    const same = trx.selectFrom('enquiries').select('id').where('repeat_key', '=', repeatKey);
    return (enquiry ?? (await same.orderBy('id', 'desc').executeTakeFirstOrThrow())).id;
  });
}
