import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Adjustment, StockLevel } from '@motorcycle-parts/shared/stock/stock-schemas';
import type { Database, Transaction } from '../database/tables.ts';
import { type Attempt, requireSameRequest } from '../http/idempotency.ts';
import { invalid } from '../http/refusal.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { availableOf, lockParts, setOnHand } from './stock.ts';

function levelOf(part: PartRow): StockLevel {
  return { onHand: part.on_hand, reserved: part.reserved, maxqty: availableOf(part) };
}

async function isRepeat(trx: Transaction, partId: number, attempt: Attempt): Promise<boolean> {
  const key = attempt.idempotency_key;
  const earlier =
    key &&
    (await trx
      .selectFrom('stock_movements')
      .selectAll()
      .where('part_id', '=', partId)
      .where('idempotency_key', '=', key)
      .executeTakeFirst());
  return Boolean(earlier && requireSameRequest(earlier, attempt));
}

export function adjustStock(
  db: Database,
  id: number,
  { change = 0, count, reason: note }: Adjustment,
  attempt: Attempt,
  actorId: number,
): Promise<StockLevel> {
  return db.transaction().execute(async (trx) => {
    const part = (await lockParts(trx, [id])).get(id) as PartRow;
    if (await isRepeat(trx, id, attempt)) return levelOf(part);
    const onHand = count ?? part.on_hand + change;
    if (onHand < 0 || onHand > LIMITS.quantity) {
      throw invalid(
        `change would leave ${onHand} on the shelf, which must hold from 0 to ${LIMITS.quantity}.`,
      );
    }
    await setOnHand(trx, part, onHand, {
      reason: count === undefined ? 'adjustment' : 'stocktake',
      note,
      attempt,
      actorId,
    });
    return levelOf({ ...part, on_hand: onHand });
  });
}
