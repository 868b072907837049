import { z } from 'zod';
import { isWebAddress, line, pictureAddress, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { listReportSchema } from '../list-imports/list-schemas.ts';

const pixels = wholeNumber(1, LIMITS.diagramPixels).optional();

const pictureSchema = z.object({
  name: required(line(LIMITS.url)).describe('The file name or link that the sheet has'),
  url: required(pictureAddress).describe('Where the shop has it'),
  width: pixels.describe('Of the original, for spots that are given in pixels'),
  height: pixels,
});

export const sheetPicturesSchema = z.array(pictureSchema).max(LIMITS.importedDiagrams);

export const linkToCopySchema = z.object({
  link: line(LIMITS.url).refine(isWebAddress, 'must be an http(s) address'),
});

export const copiedPictureSchema = z.object({
  name: z.string(),
  url: z.string(),
  width: z.number(),
  height: z.number(),
});

export const diagramReportSchema = listReportSchema.extend({
  links: z.array(z.string()).describe('The pictures that would load from other sites'),
});

export type SheetPicture = z.output<typeof pictureSchema>;
export type DiagramReport = z.output<typeof diagramReportSchema>;
