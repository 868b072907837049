import { z } from 'zod';
import { wholeNumber } from '../../platform/api/fields.ts';
import { calendarDay } from '../../platform/calendar/period-schemas.ts';

export const PART_REPORTS = ['margin', 'stock-value', 'unsold'] as const;

export const reportTermsSchema = z.strictObject({
  from: calendarDay.optional().describe('For the margin: the first day on which the orders were placed'),
  to: calendarDay.optional(),
  days: wholeNumber(1, 3650).optional().describe('For unsold parts: how long none has left. 180 by default'),
});

const figures = {
  units: z.number().describe('Sold and kept, for the margin. Otherwise on the shelf'),
  cost: z.number().describe('Of the units that have one'),
  unitsWithoutCost: z.number(),
  sales: z.number().optional().describe('Without tax or delivery'),
  margin: z.number().optional().describe('Sales less cost, of the units that have a cost'),
  marginPercent: z.number().nullable().optional(),
};

export const partReportRowSchema = z.object({
  _id: z.string(),
  name: z.string(),
  sku: z.string(),
  ...figures,
  lastSoldAt: z.string().nullable().optional(),
});

export const partReportTotalsSchema = z.object({ currency: z.string(), parts: z.number(), ...figures });

export type PartReport = (typeof PART_REPORTS)[number];
export type ReportTerms = z.output<typeof reportTermsSchema>;
export type PartReportRow = z.output<typeof partReportRowSchema>;
export type PartReportTotals = z.output<typeof partReportTotalsSchema>;
