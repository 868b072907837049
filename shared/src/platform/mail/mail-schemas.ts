import { z } from 'zod';

const status = z
  .enum(['waiting', 'failing', 'failed', 'sent', 'unsent'])
  .describe(
    '`failing` is still retried; `failed` is given up; `unsent` only went to a file, for lack of a mail server',
  );

export const mailSchema = z.object({
  _id: z.string(),
  to: z.string(),
  subject: z.string(),
  status,
  attempts: z.number(),
  error: z.string().nullable(),
  createdAt: z.string(),
  sentAt: z.string().nullable(),
});

export const mailFilterSchema = z
  .strictObject({ problems: z.boolean().describe('Only failing and failed mail') })
  .partial();

export type MailRecord = z.output<typeof mailSchema>;
