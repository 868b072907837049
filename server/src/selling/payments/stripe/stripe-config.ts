import { z } from 'zod';
import { type Environment, readEnvironment, serviceAddress } from '../../../platform/config/environment.ts';

export interface StripeConfig {
  secretKey: string;
  publishableKey: string;
  webhookSecret: string | undefined;
  apiUrl: string;
}

declare module '../../../platform/config/config.ts' {
  interface Config {
    stripe: StripeConfig | undefined;
  }
}

const schema = z
  .object({
    STRIPE_SECRET_KEY: z
      .string('is needed with the other STRIPE_ settings')
      .regex(/^[sr]k_(test|live)_\w+$/, 'must start with sk_test_ or sk_live_'),
    STRIPE_PUBLISHABLE_KEY: z
      .string('is needed with the other STRIPE_ settings')
      .regex(/^pk_(test|live)_\w+$/, 'must start with pk_test_ or pk_live_'),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_\S+$/, 'must start with whsec_')
      .optional(),
    STRIPE_API_URL: serviceAddress().default('https://api.stripe.com'),
  })
  .refine((env) => env.STRIPE_SECRET_KEY.slice(3, 7) === env.STRIPE_PUBLISHABLE_KEY.slice(3, 7), {
    path: ['STRIPE_PUBLISHABLE_KEY'],
    message: 'and STRIPE_SECRET_KEY must both be test keys or both be live keys',
  });

export function readStripeConfig(env: Environment): StripeConfig | undefined {
  if (!env.STRIPE_SECRET_KEY && !env.STRIPE_PUBLISHABLE_KEY && !env.STRIPE_WEBHOOK_SECRET) return undefined;
  const settings = readEnvironment(schema, env);
  return {
    secretKey: settings.STRIPE_SECRET_KEY,
    publishableKey: settings.STRIPE_PUBLISHABLE_KEY,
    webhookSecret: settings.STRIPE_WEBHOOK_SECRET,
    apiUrl: settings.STRIPE_API_URL,
  };
}
