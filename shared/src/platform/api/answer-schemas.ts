import { z } from 'zod';

export const refusalSchema = z.object({ code: z.string(), message: z.string() });
export const acknowledgedSchema = z.object({ acknowledged: z.literal(true) });
export const insertedSchema = acknowledgedSchema.extend({ insertedId: z.string() });
export const modifiedSchema = acknowledgedSchema.extend({ modifiedCount: z.number() });
export const deletedSchema = acknowledgedSchema.extend({ deletedCount: z.number() });

export type Modified = z.output<typeof modifiedSchema>;
