import { z } from 'zod';
import { bikeSchema, knownBikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { allDiffer, amount, id, line, paragraphs, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { exchangeSchema } from '../edits/edit-schemas.ts';
import { withdrawalSchema } from '../withdrawals/withdrawal-schemas.ts';
import { RETURN_STATUSES } from './return-steps.ts';
import {
  RETURN_REASONS,
  RETURN_STAGES,
  RETURN_WISHES,
  type ReturnReason,
  type ReturnStage,
  type ReturnWish,
} from './return-wording.ts';

const reason = z.enum(Object.keys(RETURN_REASONS) as ReturnReason[]);
const wish = z.enum(Object.keys(RETURN_WISHES) as ReturnWish[]);
const stage = z.enum(Object.keys(RETURN_STAGES) as ReturnStage[]);
const units = wholeNumber(0, LIMITS.quantity);

function eachLineOnce<Line extends { lineId: string }>(item: z.ZodType<Line>): z.ZodType<Line[]> {
  return z
    .array(item)
    .min(1, 'must name at least one part')
    .max(LIMITS.orderLines)
    .refine((all) => allDiffer(all.map(({ lineId }) => lineId)), 'must name each line once');
}

const received = eachLineOnce(
  z
    .object({ lineId: id, quantity: units, restock: units.describe('Those that are fit for the shelf') })
    .refine(({ quantity, restock }) => restock <= quantity, {
      path: ['restock'],
      message: 'must not be more than came back',
    }),
);

const receivedNow = received.optional().describe('Receives these in the same go');

export const newReturnSchema = z.object({
  lines: eachLineOnce(z.object({ lineId: id, quantity: wholeNumber(1, LIMITS.quantity) })),
  reason,
  comment: paragraphs(LIMITS.comment).default(''),
  wish: wish.default('refund'),
  bike: bikeSchema.nullish().describe("The bike that it did not fit. By default, the order's"),
  received: received.optional().describe('For the team, when the parts are already here'),
});

export const returnReceiptSchema = z.object({ lines: received });

export const returnDeclineSchema = z.object({
  reason: required(paragraphs(LIMITS.note)).describe('The customer sees it'),
});

export const returnRefundSchema = z.object({
  received: receivedNow,
  delivery: z.boolean().optional().describe('Refund the delivery charge too. By default, for a withdrawal'),
  amount: amount(LIMITS.total).optional().describe('The money to send back, instead of their price'),
  offline: z.boolean().optional().describe('Record a refund of a card payment that was settled another way'),
});

export const returnExchangeSchema = exchangeSchema
  .pick({ add: true, offline: true, difference: true })
  .extend({ received: receivedNow });

const returnLineSchema = z.object({
  lineId: z.string(),
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  img: z.string(),
  quantity: z.number().describe('Units asked for'),
  awaited: z.number().describe('Units that can still be received'),
  held: z.number().describe('Units that are still to be refunded or exchanged'),
  received: z.number(),
  restocked: z.number(),
});

/** A return as its customer sees it. */
const ownReturnSchema = z.object({
  _id: z.string(),
  number: z.string().describe('For people, such as R12'),
  status: z.enum(RETURN_STATUSES),
  reason: reason.nullable().describe('Null for a withdrawal'),
  comment: z.string(),
  wish,
  bike: knownBikeSchema.nullable().describe('The bike that the parts did not fit'),
  declineReason: z.string(),
  instructions: z.string().describe('How to send the parts, while it is approved'),
  lines: z.array(returnLineSchema.omit({ restocked: true })),
  refund: z
    .object({ amount: z.number(), status: z.enum(['sent', 'unconfirmed', 'failed']) })
    .nullable()
    .describe('Null if there is none, or if it failed and has been made good'),
  createdAt: z.string(),
  receivedAt: z.string().nullable(),
});

export const returnSchema = ownReturnSchema.extend({
  lines: z.array(returnLineSchema),
  order: z
    .object({
      _id: z.string(),
      number: z.number(),
      custName: z.string(),
      email: z.string(),
      deleted: z.boolean(),
    })
    .nullable()
    .describe('Null for a withdrawal that matches no order'),
  withdrawal: withdrawalSchema.nullable(),
  unsent: z
    .array(z.object({ lineId: z.string(), name: z.string(), quantity: z.number() }))
    .describe('Of an open withdrawal: the units that have not left'),
});

export const orderReturnsSchema = z.object({
  returns: z.array(ownReturnSchema),
  returnable: z
    .array(z.object({ lineId: z.string(), quantity: z.number() }))
    .describe('What the caller can ask to return'),
  until: z.string().nullable().describe("When the customer's time to ask ends, for the latest parcel"),
});

export const returnFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe("The return's number, or what finds its order"),
    stage,
    orderId: id,
  })
  .partial();

export const returnCountsSchema = z.record(stage, z.number());

export type NewReturn = z.output<typeof newReturnSchema>;
export type ReceivedUnits = z.output<typeof received>;
export type ReturnRefund = z.output<typeof returnRefundSchema>;
export type OwnReturn = z.output<typeof ownReturnSchema>;
export type Return = z.output<typeof returnSchema>;
export type ReturnLine = z.output<typeof returnLineSchema>;
export type OrderReturns = z.output<typeof orderReturnsSchema>;
export type ReturnFilter = z.output<typeof returnFilterSchema>;
export type ReturnCounts = z.output<typeof returnCountsSchema>;
export type ReturnExchange = z.output<typeof returnExchangeSchema>;
