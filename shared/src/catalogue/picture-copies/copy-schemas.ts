import { z } from 'zod';

export const copyProgressSchema = z.object({
  running: z.boolean(),
  waiting: z.number(),
  done: z.number().describe('Copied or failed since the oldest waiting link was asked for'),
  secondsLeft: z.number().nullable(),
  copied: z.number().describe('In all'),
  failed: z.number(),
  elsewhere: z
    .number()
    .nullable()
    .describe('Links of parts that still load from another site. Not counted while it is running'),
});

export const copyFailureSchema = z.object({
  _id: z.string(),
  link: z.string(),
  reason: z.string(),
  part: z.object({ _id: z.string(), name: z.string() }).describe('The first that shows the picture'),
  partCount: z.number(),
});

export type CopyProgress = z.output<typeof copyProgressSchema>;
export type CopyFailure = z.output<typeof copyFailureSchema>;
