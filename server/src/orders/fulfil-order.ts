import type { Shop } from '../shop.ts';
import { takeStock } from '../stock/stock.ts';
import { changeOrder, moveOrder } from './order-state.ts';
import { lockLines } from './order-stock.ts';

export function collectOrder({ db }: Shop, id: number, actorId: number): Promise<void> {
  return moveOrder(db, id, 'collect', async (trx, order) => {
    for (const { line, part } of await lockLines(trx, id)) {
      await takeStock(trx, part, line.quantity - line.refunded, {
        reason: 'collected',
        orderId: id,
        actorId,
      });
    }
    await changeOrder(trx, order, { fulfilment_status: 'collected' }, { type: 'collected', actorId });
  });
}
