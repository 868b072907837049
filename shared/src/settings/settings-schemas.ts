import { z } from 'zod';
import { line, optionalWebAddress, paragraphs, required, wholeNumber } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { CURRENCIES } from '../money/currencies.ts';

const figureSchema = z.object({
  label: required(line(24)),
  value: required(line(10)),
  trend: z.enum(['none', 'up', 'down']),
  change: line(24),
});

function settingsShape(expiryDays: z.ZodType<number>) {
  return {
    currency: z.enum(CURRENCIES),
    quantityLimits: z.enum(['strict', 'inclusive']),
    unpaidOrderDays: expiryDays,
    paymentInstructions: required(paragraphs(LIMITS.instructions)),
    figures: z.array(figureSchema).length(3),
    socialLinks: z.object({
      facebook: optionalWebAddress,
      instagram: optionalWebAddress,
      youtube: optionalWebAddress,
    }),
  };
}

const settingsSchema = z.object(settingsShape(z.number()));

export const settingsChangesSchema = z.object(settingsShape(wholeNumber(1, 90))).partial();

/** The owner's settings, and facts about the shop that pages need with them. */
export const shopInfoSchema = settingsSchema.extend({
  chosen: z.array(z.string()).describe('The settings that the owner has saved at least once'),
  currencyLocked: z.boolean(),
  hasSamples: z.boolean(),
});

export type Settings = z.output<typeof settingsSchema>;
export type ShopInfo = z.output<typeof shopInfoSchema>;
