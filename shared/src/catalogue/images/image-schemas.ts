import { z } from 'zod';
import { line, pictureAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

export const uploadedSchema = z.object({ success: z.literal(true), data: z.object({ url: z.string() }) });

export const imageSchema = z.object({
  url: z.string(),
  alt: z.string().describe('What the picture shows, for those who cannot see it. It may be empty'),
});

export const imagesField = z
  .array(z.object({ url: required(pictureAddress), alt: line(LIMITS.imageAlt).default('') }))
  .max(LIMITS.partImages, `must hold at most ${LIMITS.partImages} pictures`);

export type Uploaded = z.output<typeof uploadedSchema>;
export type PartImage = z.output<typeof imageSchema>;
