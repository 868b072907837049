import { z } from 'zod';
import { fitSchema, knownBikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { id, line, optionalWebAddress, pasted } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { addressSchema, deliveryDaysSchema } from '../delivery/delivery-schemas.ts';
import { invoiceSummarySchema } from '../invoices/invoice-schemas.ts';
import { paymentSchema, problemSchema } from '../payments/payment-schemas.ts';
import { taxTotalsSchema } from '../pricing/tax-totals.ts';
import { refundSchema } from '../refunds/refund-schemas.ts';
import { EVENT_LABELS, type OrderEventType, type OrderStage, STAGE_LABELS } from './order-labels.ts';
import { FULFILMENT_STATUSES, PAYMENT_STATUSES } from './order-moves.ts';
import { PARCELS } from './parcels.ts';

const orderLineSchema = z.object({
  _id: z.string(),
  partId: z.string().describe('Empty for a line of free text'),
  name: z.string(),
  sku: z.string(),
  img: z.string(),
  price: z.number(),
  quantity: z.number(),
  total: z.number().describe('Quantity times price'),
  discount: z.number(),
  net: z.number().describe('What the line was charged, without its tax'),
  taxRate: z.number().describe('Percent'),
  tax: z.number(),
  shipped: z.number().describe('Units that were shipped or collected'),
  waiting: z.number().describe('Units that are not in stock yet'),
  leadDays: z.number().optional().describe('While units wait: about how many days, counted from payment'),
  expectedOn: z
    .string()
    .nullable()
    .optional()
    .describe('While units wait: the day, as YYYY-MM-DD. Null until it is paid, and when they are overdue'),
  ready: z.number().describe('Units that are reserved and have not left'),
  refunded: z.number().describe('Units refunded'),
  restocked: z.number().describe('Units given back to stock'),
  fit: fitSchema.nullable().describe("How it fitted the order's bike when it was ordered"),
});

const deliverySchema = z.object({
  chosen: z
    .boolean()
    .describe('False until the customer chooses. The order is priced for collection meanwhile'),
  method: z.string(),
  name: z.string(),
  price: z.number(),
  days: deliveryDaysSchema.nullable().describe('The estimate when it was chosen'),
  refunded: z.boolean(),
  address: addressSchema.nullable(),
  trackingNumber: z.string().describe('Of the latest shipment'),
  trackingUrl: z.string(),
});

export const orderSchema = z.object({
  _id: z.string(),
  number: z.number().describe('The short number for people'),
  userId: z.string().nullable().describe('Null for a customer without an account'),
  partsName: z.string().describe("The lines' names, joined"),
  custName: z.string(),
  email: z.string(),
  phone: z.string(),
  erased: z
    .boolean()
    .optional()
    .describe('Set once its customer has been erased. Its address then has only the country'),
  guest: z.boolean().describe('Whether it was placed at the checkout without signing in'),
  billingAddress: addressSchema.nullable().describe('Null if it is the delivery address, or none was given'),
  company: z.string(),
  parcels: z.enum(PARCELS).describe('Whether what is ready may leave while other units wait'),
  vatNumber: z.string(),
  reverseCharge: z.boolean().describe('No tax is charged, because the buyer owes it in her own country'),
  note: z.string().describe("The customer's, to the shop"),
  reference: z.string().describe("The customer's own, such as a job number"),
  orderData: z.number().describe('The total quantity'),
  totalPrice: z.number().describe('The goods, before the discount'),
  discount: z.number(),
  coupon: z.string().nullable().describe("The coupon's code"),
  tax: z.number(),
  taxes: taxTotalsSchema,
  taxRate: z.number().describe("Percent: the highest of the lines' rates"),
  taxIncluded: z.boolean().describe('Whether the prices hold the tax'),
  grandTotal: z.number().describe('What is due, with delivery and tax'),
  refundedTotal: z.number().describe('What has been given back of `grandTotal`'),
  setOffTotal: z
    .number()
    .describe('The part of `refundedTotal` that was set against money due, as in an exchange'),
  amountDue: z
    .number()
    .describe(
      'What is still to pay: the total of an open, unpaid order, what a change added, or what is open on the invoices of an order on account',
    ),
  amountOwed: z.number().describe('What the shop still owes the customer after a refund that failed'),
  currency: z.string(),
  paid: z.boolean(),
  onAccount: z
    .boolean()
    .describe('It leaves unpaid, and is paid once all has left and its invoices are settled'),
  invoiced: z.boolean().describe('Whether it has an invoice: it is paid or, on account, something has left'),
  checkingPayment: z.boolean().describe('A card may have been charged, and Stripe has not yet said'),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  fulfilmentStatus: z.enum(FULFILMENT_STATUSES),
  held: z.boolean(),
  expiresAt: z.string().nullable().describe('When it is cancelled if still unpaid'),
  createdAt: z.string(),
  bike: knownBikeSchema.nullable().describe('The bike that the customer had chosen'),
  delivery: deliverySchema,
  lines: z.array(orderLineSchema),
});

const orderEventSchema = z.object({
  type: z.enum(Object.keys(EVENT_LABELS) as OrderEventType[]),
  note: z.string(),
  by: z.string().nullable().describe('Who did it; null for the shop itself, and for customers who ask'),
  at: z.string(),
});

const shipmentRecordSchema = z.object({
  _id: z.string(),
  kind: z.enum(['shipped', 'collected']),
  trackingNumber: z.string(),
  trackingUrl: z.string(),
  lines: z.array(z.object({ lineId: z.string(), quantity: z.number() })),
  at: z.string(),
});

export const orderDetailSchema = orderSchema.extend({
  events: z.array(orderEventSchema),
  version: z.number().optional().describe('For the team. It rises with everything that happens to the order'),
  payment: paymentSchema.nullable().describe('The first'),
  payments: z.array(paymentSchema),
  shipments: z.array(shipmentRecordSchema),
  refunds: z.array(refundSchema),
  invoices: z.array(invoiceSummarySchema).describe('The invoice, then any further invoices and credit notes'),
  problems: z.array(problemSchema).describe('Empty for customers'),
});

export const shipmentSchema = z.object({
  trackingNumber: pasted(line(LIMITS.label)).default(''),
  trackingUrl: optionalWebAddress.default('').describe("If empty, it is made from the delivery method's"),
});

const stage = z.enum(Object.keys(STAGE_LABELS) as OrderStage[]);

export const orderFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe('Number, name, e-mail address, phone, part, SKU or invoice number'),
    userId: id,
    couponId: id,
    stage: stage.describe('A tab of the back office. `to_pack` is what is ready to send'),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    fulfilmentStatus: z.enum(FULFILMENT_STATUSES),
  })
  .partial();

export const orderCountsSchema = z.record(stage, z.number());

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
export type Shipment = z.output<typeof shipmentSchema>;
export type ShipmentRecord = z.output<typeof shipmentRecordSchema>;
export type OrderFilter = z.output<typeof orderFilterSchema>;
export type OrderCounts = z.output<typeof orderCountsSchema>;
