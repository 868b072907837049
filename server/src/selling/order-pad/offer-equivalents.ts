import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import type { PadLine } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { swapsFor } from '../../catalogue/equivalents/equivalents.ts';
import { readBuyersTerms } from '../../catalogue/parts/sale-terms.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';

/** Adds a sold-out part's equivalents to its line's choices. The line keeps its part until she chooses another. */
export async function offerEquivalents(
  db: Database,
  lines: PadLine[],
  buyer: UserRow | null,
  bike?: Bike | null,
): Promise<PadLine[]> {
  const soldOut = lines.flatMap(({ part }) => (part && !canOrder(part.sellable) ? Number(part._id) : []));
  if (soldOut.length === 0) return lines;
  const swaps = await swapsFor(db, soldOut, { terms: await readBuyersTerms(db, buyer), bike });
  return lines.map((line) => {
    const { number, quantity, part, replaces } = line;
    const equivalents = swaps.get(Number(line.partId));
    if (!part || !equivalents) return line;
    const known = line.choices.length > 0 ? line.choices : [{ number, quantity, part, replaces }];
    const others = equivalents
      .filter(({ _id }) => known.every((choice) => choice.part._id !== _id))
      .map(({ sharedNumber, ...other }) => ({ number, quantity, part: other, replaces: null, sharedNumber }));
    return { ...line, choices: [...known, ...others] };
  });
}
