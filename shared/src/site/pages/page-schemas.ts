import { z } from 'zod';
import { line, paragraphs, pictureAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';
import { POLICIES, type PolicyName } from './page-address.ts';

export const pageKindField = z.enum(['page', 'article', 'policy']);

const slugField = line(LIMITS.slug)
  .normalize()
  .toLowerCase()
  .regex(/^[\p{L}\p{M}\p{N}_-]*$/u, 'must have only letters, digits and hyphens');

const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d+[.)][ \\t])){${LIMITS.markdownDepth + 1}}`, 'm');

/** The time to render Markdown grows with the square of its depth and of its unclosed links, so both are limited. */
export const markdownField = paragraphs(LIMITS.pageBody)
  .refine(
    (text) => !TOO_DEEP.test(text),
    `must not nest lists or quotes more than ${LIMITS.markdownDepth} deep`,
  )
  .refine(
    (text) => text.split('](').length <= LIMITS.markdownLinks + 1,
    `must have at most ${LIMITS.markdownLinks} links and pictures`,
  )
  .describe('Markdown. HTML in it is shown as text');

const fields = {
  title: required(line(LIMITS.partName)),
  slug: slugField.describe('The end of its address. Left empty, it is made from the title'),
  body: markdownField,
  hidden: z.boolean().describe('A draft, which only those who may change it can read'),
  picture: pictureAddress,
  topic: line(LIMITS.label).describe("Shown above an article's title"),
  date: z.union([z.literal(''), z.iso.date()], 'must be a date such as 2026-03-31').describe("An article's"),
};

export const pageChangesSchema = z.object(fields).partial();

export const newPageSchema = pageChangesSchema
  .required({ title: true, body: true })
  .extend({ kind: pageKindField.exclude(['policy']).optional().describe('The default is page') });

export const pageEditSchema = pageChangesSchema.extend({
  ifVersion: z
    .int()
    .optional()
    .describe('Its `version` as it was read. After a change since, the answer is 409'),
});

export const pageSchema = z.object(fields).extend({
  _id: z.string(),
  kind: pageKindField,
  address: z.string(),
  sample: z.boolean().describe('An article that the shop came with, until it is edited'),
  version: z.number(),
  updatedAt: z.string(),
});

export const pageFilterSchema = z
  .strictObject({ kind: z.array(pageKindField).min(1).max(3).or(pageKindField), slug: line(LIMITS.partName) })
  .partial();

export const policyNameField = z.enum(Object.keys(POLICIES) as PolicyName[]);

export const textSchema = z.object({
  text: paragraphs(LIMITS.pageText).describe('Plain text; empty until the owner has written it'),
});

const blogSchema = z.object({
  title: required(line(LIMITS.label)),
  intro: line(LIMITS.blurb),
  samples: z.boolean().describe('Whether the sample articles are shown'),
});

export const PAGE_SETTINGS = {
  blog: setting(blogSchema, {
    title: 'Blogs',
    intro: 'Short answers to common questions about React and JavaScript.',
    samples: true,
  }),
  portfolio: setting(z.boolean().describe('Whether /portfolio is shown'), true),
};

export type Page = z.output<typeof pageSchema>;
export type NewPage = z.output<typeof newPageSchema>;
export type PageEdit = z.output<typeof pageEditSchema>;
