import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';

/** Does something to the order in the path, if the caller may see it, and answers with the order as it then is. */
export type ActOnOrder = (
  request: FastifyRequest & { params: { id: string } },
  action: (orderId: number) => Promise<void>,
) => Promise<OrderDetail>;

/**
 * Registers routes that answer with the whole order. That answer is built from payments, refunds and shipments by a
 * module that those may not import, so `actOnOrder` is passed in.
 */
export type OrderRoutes = (api: Api, shop: Shop, actOnOrder: ActOnOrder) => void;
