import { z } from 'zod';
import { amount, id, line, required, wholeNumber } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { EVENT_LABELS, type OrderEventType } from './order-labels.ts';
import { FULFILMENT_STATUSES, PAYMENT_STATUSES } from './order-moves.ts';

const orderLineSchema = z.object({
  _id: z.string(),
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  img: z.string(),
  price: z.number(),
  quantity: z.number(),
  total: z.number(),
});

export const orderSchema = z.object({
  _id: z.string(),
  number: z.number().describe('The short number for people'),
  userId: z.string().nullable().describe('Null for a customer without an account'),
  partsName: z.string().describe("The lines' names, joined"),
  custName: z.string(),
  email: z.string(),
  phone: z.string(),
  orderData: z.number().describe('The total quantity'),
  totalPrice: z.number().describe('The goods'),
  grandTotal: z.number().describe('What is due'),
  currency: z.string(),
  paid: z.boolean(),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  fulfilmentStatus: z.enum(FULFILMENT_STATUSES),
  held: z.boolean(),
  expiresAt: z.string().nullable().describe('When it is cancelled if still unpaid'),
  createdAt: z.string(),
  lines: z.array(orderLineSchema),
});

const orderEventSchema = z.object({
  type: z.enum(Object.keys(EVENT_LABELS) as OrderEventType[]),
  note: z.string(),
  by: z.string().nullable().describe('Who did it; null for the shop itself, and for customers who ask'),
  at: z.string(),
});

const paymentSchema = z.object({
  method: z.enum(['offline', 'card']),
  amount: z.number(),
  reference: z.string(),
  at: z.string(),
});

export const orderDetailSchema = orderSchema.extend({
  events: z.array(orderEventSchema),
  payment: paymentSchema.nullable(),
});

const quantity = wholeNumber(1, LIMITS.quantity);

export const newOrderSchema = z.object({
  phone: z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    required(line(LIMITS.phone)),
  ),
  partId: id.optional(),
  partsName: line(LIMITS.partName).optional().describe('An exact, unique name, used when there is no partId'),
  orderData: quantity.optional(),
  lines: z
    .array(z.object({ partId: id, quantity }))
    .min(1)
    .max(LIMITS.orderLines)
    .optional(),
  totalPrice: amount(LIMITS.total).optional().describe("If given, it must be the goods' price"),
});

export const orderFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe('Number, name, e-mail address, phone or part'),
    userId: id,
    paymentStatus: z.enum(PAYMENT_STATUSES),
    fulfilmentStatus: z.enum(FULFILMENT_STATUSES),
  })
  .partial();

export const ORDER_SORTS = [
  'number',
  'createdAt',
  'custName',
  'email',
  'totalPrice',
  'grandTotal',
  'paymentStatus',
  'fulfilmentStatus',
] as const;

export type Order = z.output<typeof orderSchema>;
export type OrderLine = z.output<typeof orderLineSchema>;
export type OrderDetail = z.output<typeof orderDetailSchema>;
export type NewOrder = z.output<typeof newOrderSchema>;
export type OrderFilter = z.output<typeof orderFilterSchema>;
