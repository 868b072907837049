import { z } from 'zod';
import { line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';

const words = (when: string): z.ZodDefault<z.ZodString> => line(LIMITS.note).default('').describe(when);

const noTaxNotesSchema = z
  .object({
    seller: words('In a shop that has no tax rates'),
    export: words('On goods that are exported untaxed'),
    zeroRated: words('On goods whose tax class has a rate of 0'),
  })
  .describe("The owner's own words for why an invoice has no tax. Empty ones leave the shop's");

export const INVOICE_SETTINGS = {
  noTaxNotes: setting(noTaxNotesSchema, { seller: '', export: '', zeroRated: '' }),
};
