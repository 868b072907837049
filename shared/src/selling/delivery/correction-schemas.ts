import { z } from 'zod';
import { emailField } from '../../people/users/user-schemas.ts';
import { line, optionalWebAddress, pasted } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { addressSchema } from './delivery-schemas.ts';

export const addressCorrectionSchema = z.object({
  address: addressSchema,
  keepTax: z
    .boolean()
    .default(false)
    .describe('Go ahead although the new region is taxed apart. The tax stays as it was invoiced'),
});

export const emailCorrectionSchema = z.object({ email: emailField });

export const phoneCorrectionSchema = z.object({ phone: pasted(line(LIMITS.phone)) });

export const trackingCorrectionSchema = z.object({
  trackingNumber: pasted(line(LIMITS.label)),
  trackingUrl: optionalWebAddress.default('').describe('If empty, the link follows the number'),
});

export type AddressCorrection = z.output<typeof addressCorrectionSchema>;
export type TrackingCorrection = z.output<typeof trackingCorrectionSchema>;
