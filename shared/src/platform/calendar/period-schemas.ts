import { z } from 'zod';

export const calendarDay = z.iso.date('must be a date, such as 2027-01-31');

export const periodSchema = z
  .object({ from: calendarDay, to: calendarDay })
  .refine(({ from, to }) => from <= to, { path: ['to'], message: 'must not be before from' });

export type Period = z.output<typeof periodSchema>;
