import { z } from 'zod';
import { id, line, orNone, paragraphs, pictureAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { splitPath } from './category-path.ts';

const TOO_DEEP = `must have at most ${LIMITS.categoryLevels} levels`;

const categoryName = required(line(LIMITS.label));

export const categoryPathField = z.array(categoryName).max(LIMITS.categoryLevels, TOO_DEEP);

/** A name, or a path such as "Brakes > Pads". */
export const categoryField = line(LIMITS.categoryLevels * (LIMITS.label + ' > '.length))
  .refine(
    (text) => splitPath(text).every((name) => name.length <= LIMITS.label),
    `must be at most ${LIMITS.label} characters a level`,
  )
  .refine((text) => splitPath(text).length <= LIMITS.categoryLevels, TOO_DEEP);

const linkSchema = z.object({
  _id: z.string(),
  name: z.string(),
  address: z.string().describe('The path of its page'),
});

export const categoryTileSchema = linkSchema.extend({
  picture: z.string().describe("Its own picture, or else one of its parts'. Empty if there is none"),
  count: z.number().describe('The parts on sale in it and below it'),
});

export const categorySchema = categoryTileSchema.extend({
  parentId: z.string().nullable(),
  path: z.array(z.string()).describe('The names from the top down, with its own'),
  img: z.string().describe('Its own picture'),
  description: z.string(),
  hiddenCount: z.number().optional().describe('The team only: the hidden parts in it and below it'),
});

export const categoryDetailSchema = categorySchema.extend({
  trail: z.array(linkSchema).describe('The categories from the top down, with this one'),
});

export const categoryChangesSchema = z
  .object({
    name: categoryName,
    parentId: orNone(id).describe('Null for the top'),
    description: paragraphs(LIMITS.description),
    img: pictureAddress,
  })
  .partial();

export const newCategorySchema = categoryChangesSchema.required({ name: true });

export const categoryMergeSchema = z.object({
  into: id.describe('The category that takes over the parts, the subcategories and the address'),
});

export type CategoryTile = z.output<typeof categoryTileSchema>;
export type Category = z.output<typeof categorySchema>;
export type CategoryDetail = z.output<typeof categoryDetailSchema>;
export type CategoryChanges = z.output<typeof categoryChangesSchema>;
export type NewCategory = z.output<typeof newCategorySchema>;
