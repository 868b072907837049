import { z } from 'zod';
import { allDiffer, line, linkAddress, pictureAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';
import { markdownField } from '../pages/page-schemas.ts';
import { COLLECTIONS, SLIDES, TOP_PARTS } from './first-cards.ts';

const title = required(line(LIMITS.label));
const text = line(LIMITS.blurb);
const button = line(LIMITS.linkLabel).describe('Empty for no button');
const link = linkAddress.describe('Where the button leads. Left empty, it does nothing');

const cardSchema = z.object({ title, text, picture: required(pictureAddress), link });
const slideSchema = cardSchema.extend({ topic: line(LIMITS.label), button });
const cardsSchema = z.object({ title, button, cards: z.array(cardSchema).max(LIMITS.homeCards) });

/** The words and pictures of each section, which it keeps while it is hidden. */
export const homeSchema = z.object({
  carousel: z.object({ slides: z.array(slideSchema).max(LIMITS.homeCards) }),
  parts: z.object({ title }),
  summary: z.object({ title }),
  reviews: z.object({ title }),
  collections: cardsSchema,
  topParts: cardsSchema,
  finder: z.object({ title, text, picture: pictureAddress }),
  categories: z.object({ title }),
  brands: z.object({ title }),
  row: z.object({ title, search: line(LIMITS.search).describe('Picks the parts. Empty for the newest') }),
  story: z.object({
    title,
    body: markdownField,
    picture: pictureAddress,
  }),
});

export const sectionNameField = homeSchema.keyof();

const sectionsSchema = z
  .array(z.object({ name: sectionNameField, shown: z.boolean() }))
  .max(sectionNameField.options.length)
  .refine((list) => allDiffer(list.map(({ name }) => name)), 'must name each section once')
  .describe('In order. A section that is left out is hidden');

const figureSchema = z.object({
  label: required(line(LIMITS.figureLabel)),
  value: required(line(LIMITS.figureValue)),
  trend: z.enum(['none', 'up', 'down']),
  change: line(LIMITS.figureLabel),
});

export type Home = z.output<typeof homeSchema>;
export type SectionName = keyof Home;
export type Sections = z.output<typeof sectionsSchema>;

/** These sections, and after them all the others, hidden. */
export function withHiddenSections(sections: Sections): Sections {
  const others = sectionNameField.options.filter((name) => !sections.some((each) => each.name === name));
  return [...sections, ...others.map((name) => ({ name, shown: false }))];
}

export function showing(...names: SectionName[]): Sections {
  return withHiddenSections(names.map((name) => ({ name, shown: true })));
}

export const HOME_SETTINGS = {
  homeSections: setting(
    sectionsSchema,
    showing('carousel', 'parts', 'summary', 'reviews', 'collections', 'topParts'),
  ),
  home: setting(homeSchema, {
    carousel: { slides: SLIDES },
    parts: { title: 'Parts' },
    summary: { title: 'Business Summary' },
    reviews: { title: 'Reviews' },
    collections: { title: 'New Collections', button: 'Order Now', cards: COLLECTIONS },
    topParts: { title: 'Top Parts', button: 'Buy Now', cards: TOP_PARTS },
    finder: {
      title: 'Find the parts that fit',
      text: 'Choose your bike, or search by name or part number.',
      picture: '',
    },
    categories: { title: 'Shop by category' },
    brands: { title: 'Brands' },
    row: { title: 'New in stock', search: '' },
    story: { title: 'About us', body: '', picture: '' },
  }),
  figures: setting(
    z.array(figureSchema).length(3),
    [
      { label: 'Customers', value: '100K', trend: 'none', change: '' },
      { label: 'Reviews', value: '30K', trend: 'up', change: '400 (22%)' },
      { label: 'New Registers', value: '1,200', trend: 'down', change: '90 (14%)' },
    ],
    { published: true },
  ),
};
