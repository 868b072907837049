import { z } from 'zod';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { emailField } from '../../people/users/user-schemas.ts';
import { id, line, paragraphs, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { withoutInvisibles } from '../../platform/text/invisible.ts';

const statusField = z.enum(['open', 'answered', 'closed']);

/** Frame numbers from before the 17-character VIN have no common form, so only the length is checked. */
const vinField = line(LIMITS.search)
  .overwrite((vin) => withoutInvisibles(vin.normalize('NFKC')).replace(/\s/g, '').toUpperCase())
  .max(LIMITS.vin, `must be at most ${LIMITS.vin} characters`);

export const newEnquirySchema = z.object({
  name: required(line(LIMITS.name)).optional().describe("A visitor's. Otherwise the account's is used"),
  email: emailField.optional().describe('The same'),
  lines: z
    .array(required(line(LIMITS.search)))
    .max(LIMITS.orderLines)
    .default([])
    .describe('The numbers that she asks about, as she wrote them'),
  partId: id.optional().describe('A part that she asks about. Its name and SKU become the first line'),
  diagram: z
    .object({ id, ref: line(LIMITS.diagramRef).default('') })
    .optional()
    .describe('Where she has seen it: the id or slug of a diagram, and the reference'),
  bike: line(LIMITS.search).default(''),
  vin: vinField.default('').describe('Or a frame number. It is stored in capitals and without spaces'),
  message: paragraphs(LIMITS.comment).default(''),
});

export const enquiryAnswerSchema = z.object({ answer: required(paragraphs(LIMITS.description)) });

export const enquiryFilterSchema = z.strictObject({ q: line(LIMITS.search), status: statusField }).partial();

export const enquirySchema = z.object({
  _id: z.string(),
  userId: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  emailProven: z.boolean().describe('Only then does the answer quote the enquiry'),
  lines: z.array(z.string()),
  part: partSchema.nullable().describe('As it is today. Null if none was named, or it has been deleted'),
  diagram: z.object({ slug: z.string(), name: z.string(), ref: z.string() }).nullable(),
  bike: z.string(),
  vin: z.string(),
  message: z.string(),
  status: statusField,
  answer: z.string().describe('Empty if a quote was the answer'),
  quote: z.object({ _id: z.string(), number: z.string() }).nullable(),
  createdAt: z.string(),
  handledAt: z.string().nullable(),
});

export type NewEnquiry = z.output<typeof newEnquirySchema>;
export type Enquiry = z.output<typeof enquirySchema>;
