import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Resolved } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { findNumbers } from './find-numbers.ts';
import { matchLine } from './match-line.ts';
import { offerEquivalents } from './offer-equivalents.ts';
import { readOffers } from './offers.ts';
import { withQuantitiesChecked } from './pad-lines.ts';
import { possibleNumbers, readLines } from './read-lines.ts';
import { readRows } from './rows.ts';

const ROOM_FOR_HEADINGS = 30;

/** Finds the parts in as many lines as an order holds, and counts the rest. */
export async function resolveText(
  db: Database,
  text: string,
  buyer: UserRow | null,
  bike?: Bike | null,
): Promise<Resolved> {
  const { rows, unread } = readRows(text, LIMITS.orderLines + ROOM_FOR_HEADINGS);
  const idsOf = await findNumbers(db, rows.flatMap(possibleNumbers));
  const { lines: all, headings } = readLines(rows, (number) => idsOf(number).length > 0);
  const read = all.slice(0, LIMITS.orderLines);
  const ids = read.flatMap(({ readings }) => readings.flatMap(({ number }) => idsOf(number)));
  const offers = await readOffers(db, [...new Set(ids)], buyer);
  const lines = read.map((line) => ({ row: line.row, text: line.text, ...matchLine(line, idsOf, offers) }));
  return {
    lines: await offerEquivalents(db, withQuantitiesChecked(lines), buyer, bike),
    headings,
    more: all.length - read.length + unread,
  };
}
