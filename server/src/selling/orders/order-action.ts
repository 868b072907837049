import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { FastifyRequest } from 'fastify';
import { can, userOf } from '../../people/roles/access.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { orderFor } from './find-orders.ts';
import { orderDetail } from './order-view.ts';

/** Does something to the order in the path, if the caller may see it, and answers with the order as it then is. */
export async function actOnOrder(
  db: Database,
  request: FastifyRequest & { params: { id: string } },
  action: (orderId: number, user: UserRow) => Promise<void>,
): Promise<OrderDetail> {
  const user = userOf(request);
  const { id } = await orderFor(db, user, request.params.id);
  await action(id, user);
  return orderDetail(db, id, can(request.principal, 'orders.handle'));
}
