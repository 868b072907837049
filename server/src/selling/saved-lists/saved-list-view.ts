import type { OpenedList, SavedList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { offerEquivalents } from '../order-pad/offer-equivalents.ts';
import { readOffers } from '../order-pad/offers.ts';
import { meaningOf, withoutPart, withQuantitiesChecked } from '../order-pad/pad-lines.ts';
import type { ListRow, StoredLine } from './saved-lists.ts';

export function listView({ id, name, lines, saved_at }: ListRow): SavedList {
  return { _id: String(id), name, count: JSON.parse(lines).length, savedAt: saved_at };
}

export async function openList(db: Database, list: ListRow, buyer: UserRow): Promise<OpenedList> {
  const stored: StoredLine[] = JSON.parse(list.lines);
  const offers = await readOffers(
    db,
    stored.map(({ partId }) => partId),
    buyer,
  );
  const lines = stored.map(({ partId, quantity, name, sku }, index) => {
    const [reading, offer] = [{ number: sku || name, quantity }, offers.get(partId)];
    const meaning = offer
      ? meaningOf(reading, offer)
      : withoutPart(reading, 'not_found', 'This part is no longer sold.');
    return { row: index + 1, text: `${sku} ${name}`.trim(), ...meaning };
  });
  return { ...listView(list), lines: await offerEquivalents(db, withQuantitiesChecked(lines), buyer) };
}
