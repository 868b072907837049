import { z } from 'zod';
import { amount, line, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { wantedLinesSchema } from '../orders/new-order-schemas.ts';

const ownPriceSchema = z.object({
  price: amount(LIMITS.price).describe("Of one unit, with or without tax as the shop's prices are"),
  reason: required(line(LIMITS.label)).describe('Only the team sees it'),
});

/** The parts of a sale that the team enters. */
export const saleLinesSchema = z
  .array(
    wantedLinesSchema.element.extend({
      ownPrice: ownPriceSchema.optional().describe("In place of today's. It needs `prices.override`"),
    }),
  )
  .max(LIMITS.orderLines);

export const extrasSchema = z
  .array(
    z.object({
      name: required(line(LIMITS.name)),
      quantity: wholeNumber(1, LIMITS.quantity),
      price: ownPriceSchema.shape.price,
      taxClass: line(LIMITS.label).default(''),
    }),
  )
  .max(LIMITS.orderLines)
  .describe('Lines of free text, such as fitting. They need `prices.override`');

export type SaleLine = z.output<typeof saleLinesSchema>[number];
export type Extra = z.output<typeof extrasSchema>[number];
