import { z } from 'zod';

export const uploadedSchema = z.object({ success: z.literal(true), data: z.object({ url: z.string() }) });

export type Uploaded = z.output<typeof uploadedSchema>;
