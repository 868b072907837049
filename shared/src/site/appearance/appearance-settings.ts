import { z } from 'zod';
import { line, optionalWebAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';

const figureSchema = z.object({
  label: required(line(LIMITS.figureLabel)),
  value: required(line(LIMITS.figureValue)),
  trend: z.enum(['none', 'up', 'down']),
  change: line(LIMITS.figureLabel),
});

const socialLinksSchema = z.object({
  facebook: optionalWebAddress,
  instagram: optionalWebAddress,
  youtube: optionalWebAddress,
});

export const APPEARANCE_SETTINGS = {
  figures: setting(
    z.array(figureSchema).length(3),
    [
      { label: 'Customers', value: '100K', trend: 'none', change: '' },
      { label: 'Reviews', value: '30K', trend: 'up', change: '400 (22%)' },
      { label: 'New Registers', value: '1,200', trend: 'down', change: '90 (14%)' },
    ],
    { published: true },
  ),
  socialLinks: setting(socialLinksSchema, { facebook: '', instagram: '', youtube: '' }, { published: true }),
};
