import { z } from 'zod';

export const outcomeSchema = z.object({
  state: z
    .enum(['open', 'done', 'void'])
    .describe(
      '`open`: nothing has come of it so far, and it may be sent again. `done`: what it made stands. `void`: that has since been cancelled, has failed or is gone, so another needs a new key',
    ),
  id: z.string().nullable().describe('The order, part, review or import in which it shows'),
  token: z.string().optional().describe("For a guest's order: its bearer"),
});

export type Outcome = z.output<typeof outcomeSchema>;
