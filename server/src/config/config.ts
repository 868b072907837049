import { resolve } from 'node:path';
import { isWebAddress, wholeNumber } from '@motorcycle-parts/shared/api/fields';
import { emailField, newPasswordField } from '@motorcycle-parts/shared/users/user-schemas';
import { z } from 'zod';
import { type ImgbbConfig, readImgbbConfig } from '../images/imgbb-config.ts';
import { type MailConfig, readMailConfig } from '../mail/mail-config.ts';
import { readStripeConfig, type StripeConfig } from '../payments/stripe/stripe-config.ts';
import { type FirebaseConfig, readFirebaseConfig } from '../users/firebase/firebase-config.ts';
import { type Environment, onOff, readSettings } from './read-settings.ts';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const;

export interface Config {
  host: string;
  port: number;
  publicUrl: string | undefined;
  /** How many proxies stand in front of the shop. */
  proxies: number;
  dataDir: string;
  databaseUrl: string | undefined;
  admin: { email: string; password?: string } | undefined;
  sampleData: boolean;
  rateLimit: boolean;
  logLevel: (typeof LOG_LEVELS)[number];
  mail: MailConfig;
  stripe: StripeConfig | undefined;
  firebase: FirebaseConfig | undefined;
  imgbb: ImgbbConfig | undefined;
}

function isOrigin(value: string): boolean {
  return isWebAddress(value) && new URL(value).href === `${new URL(value).origin}/`;
}

const schema = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: wholeNumber(0, 65535).default(3000),
    PUBLIC_URL: z
      .string()
      .refine(isOrigin, 'must be an address without a path, such as https://shop.example.com')
      .optional(),
    TRUST_PROXY: z
      .union([onOff(), wholeNumber(1, 9)], 'must be off, on, or the number of proxies in front of the shop')
      .default(false),
    DATA_DIR: z.string().default('data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must start with postgres://, or be unset to use SQLite')
      .optional(),
    ADMIN_EMAIL: emailField.optional(),
    ADMIN_PASSWORD: newPasswordField.optional(),
    FIREBASE_PROJECT_ID: z.string().optional(),
    SAMPLE_DATA: onOff().optional(),
    RATE_LIMIT: onOff().default(true),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('warn'),
  })
  // Firebase keeps the passwords, so with it the address is enough.
  .refine((env) => (env.ADMIN_EMAIL ? env.ADMIN_PASSWORD || env.FIREBASE_PROJECT_ID : !env.ADMIN_PASSWORD), {
    path: ['ADMIN_EMAIL'],
    message: 'and ADMIN_PASSWORD go together: set both or neither',
  });

export function readConfig(env: Environment): Config {
  const settings = readSettings(schema, env);
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = settings;
  return {
    host: settings.HOST,
    port: settings.PORT,
    publicUrl: settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).origin,
    proxies: Number(settings.TRUST_PROXY),
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    admin: email ? { email, password } : undefined,
    sampleData: settings.SAMPLE_DATA ?? env.NODE_ENV !== 'production',
    rateLimit: settings.RATE_LIMIT,
    logLevel: settings.LOG_LEVEL,
    mail: readMailConfig(env),
    stripe: readStripeConfig(env),
    firebase: readFirebaseConfig(env),
    imgbb: readImgbbConfig(env),
  };
}

export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
