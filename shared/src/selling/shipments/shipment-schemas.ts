import { z } from 'zod';
import { allDiffer, id, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { shipmentSchema } from '../orders/order-schemas.ts';

export const newShipmentSchema = shipmentSchema.extend({
  lines: z
    .array(z.object({ lineId: id, quantity: wholeNumber(1, LIMITS.quantity) }))
    .min(1, 'must hold at least one unit')
    .max(LIMITS.orderLines)
    .refine((lines) => allDiffer(lines.map(({ lineId }) => lineId)), 'must name each line once'),
  kind: z
    .enum(['shipped', 'collected'])
    .default('shipped')
    .describe('What is `collected` goes over the counter, without tracking or mail'),
});

export type NewShipment = z.output<typeof newShipmentSchema>;
