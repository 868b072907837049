import { z } from 'zod';
import { paragraphs } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { TEXT_PAGES, type TextName } from './text-pages.ts';

export const textNameField = z.enum(Object.keys(TEXT_PAGES) as TextName[]);

export const textSchema = z.object({
  text: paragraphs(LIMITS.pageText).describe('Plain text; empty until the owner has written it'),
});

export type PageText = z.output<typeof textSchema>;
