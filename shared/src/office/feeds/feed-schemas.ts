import { z } from 'zod';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { PROBLEMS, type Problem } from '../../site/listings/listing-schemas.ts';

export const FEED_PATH = '/feeds/google.xml';

export const PROBLEM_WORDS: Record<Problem, { label: string; advice: string }> = {
  sample: { label: 'Sample', advice: 'It is not really for sale. Remove the samples under Settings.' },
  no_picture: { label: 'No picture', advice: 'Add a picture.' },
  picture_format: {
    label: 'Wrong kind of picture',
    advice: 'Google takes no SVG, AVIF or HEIC, nor a very long address. Upload a picture.',
  },
  wrong_barcode: {
    label: 'Wrong barcode',
    advice: 'One of its digits is wrong, so it is not sent. Copy it from the box again.',
  },
  no_brand: { label: 'No brand', advice: 'A part with a maker’s barcode needs the maker’s name too.' },
  no_delivery: {
    label: 'Cannot be delivered',
    advice: 'No delivery method takes its weight or its shipping class.',
  },
};

const problem = z.enum(PROBLEMS);

export const feedSummarySchema = z.object({
  address: z.string().describe('What to give to Merchant Center'),
  parts: z.number().describe('The parts in the feed, which are all the visible ones'),
  refused: z.number().describe('Those of them that Google would refuse'),
  problems: z.record(problem, z.number()).describe('How many parts have each. A part can have several'),
});

export const refusedPartSchema = partSchema
  .pick({ _id: true, name: true, sku: true, img: true })
  .extend({ reasons: z.array(z.object({ problem, message: z.string() })) });

export const refusedFilterSchema = z.strictObject({ q: line(LIMITS.search), problem }).partial();

export type FeedSummary = z.output<typeof feedSummarySchema>;
export type RefusedPart = z.output<typeof refusedPartSchema>;
