import { z } from 'zod';
import { emailField } from '../../people/users/user-schemas.ts';
import { line, paragraphs, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

const statusField = z.enum(['open', 'answered', 'closed']);

export const newEnquirySchema = z.object({
  name: required(line(LIMITS.name)).optional().describe("A visitor's. Otherwise the account's is used"),
  email: emailField.optional().describe('The same'),
  lines: z
    .array(required(line(LIMITS.search)))
    .max(LIMITS.orderLines)
    .default([])
    .describe('The numbers that she asks about, as she wrote them'),
  bike: line(LIMITS.search).default(''),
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
  bike: z.string(),
  message: z.string(),
  status: statusField,
  answer: z.string(),
  createdAt: z.string(),
  handledAt: z.string().nullable(),
});

export type NewEnquiry = z.output<typeof newEnquirySchema>;
export type Enquiry = z.output<typeof enquirySchema>;
