import { z } from 'zod';
import { amount, id, line, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { tenderField } from '../payments/tenders.ts';

/** With none of `lines`, `delivery` and `amount`, it refunds all that is left. */
export const newRefundSchema = z.object({
  lines: z
    .array(
      z.object({
        lineId: id,
        quantity: wholeNumber(1, LIMITS.quantity),
        returned: z
          .boolean()
          .optional()
          .describe('These are units that had left. Otherwise those that have not are taken first'),
      }),
    )
    .max(LIMITS.orderLines)
    .optional(),
  delivery: z.boolean().optional().describe('Refund the delivery charge too'),
  amount: amount(LIMITS.total)
    .optional()
    .describe(
      'What to give back, instead of the price of those things. Money that is still due comes off it',
    ),
  restock: z
    .boolean()
    .optional()
    .describe('Put the goods back on sale. By default, only if they have not left'),
  offline: z.boolean().optional().describe('Record a refund of a card payment that was settled another way'),
  tender: tenderField
    .optional()
    .describe('How the shop pays back what does not go to a card. By default, as the order was paid'),
  reason: line(LIMITS.note).optional().describe('The customer sees it'),
});

export const refundQuoteSchema = z.object({
  amount: z.number().describe('The money that goes back'),
  toCard: z.number().describe('The part of it that goes to a card'),
  setOff: z.number().describe('What comes off the money that is still due'),
  tax: z.number(),
  cancels: z.boolean().describe('Whether it leaves an open order without goods, which cancels it'),
  completes: z.boolean().describe('Whether it leaves a partly sent order with nothing more to send'),
});

export const refundSchema = z.object({
  _id: z.string(),
  amount: z.number(),
  setOff: z.number().describe('What came off the money that was due, beside `amount`'),
  method: z
    .enum(['offline', 'card', 'account'])
    .describe('With `account` no money moves: the credit note lowers the balance'),
  tender: tenderField.optional(),
  status: z
    .enum(['requested', 'pending', 'succeeded', 'failed'])
    .describe('`requested`: Stripe has not answered yet. `pending`: Stripe has accepted it'),
  restock: z.boolean(),
  reason: z.string(),
  lines: z.array(z.object({ lineId: z.string(), quantity: z.number() })),
  at: z.string(),
});

export type NewRefund = z.output<typeof newRefundSchema>;
export type RefundQuote = z.output<typeof refundQuoteSchema>;
export type Refund = z.output<typeof refundSchema>;
