import { resolve } from 'node:path';
import { isWebAddress, wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { z } from 'zod';
import { type Environment, onOff, readEnvironment } from './environment.ts';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const;

interface ServerConfig {
  host: string;
  port: number;
  publicUrl: string | undefined;
  /** How many proxies stand in front of the shop. */
  proxies: number;
  dataDir: string;
  databaseUrl: string | undefined;
  sampleData: boolean;
  rateLimit: boolean;
  logLevel: (typeof LOG_LEVELS)[number];
}

/** What the environment says. A noun with variables of its own adds them here, with `declare module`. */
export interface Config extends ServerConfig {}

function isOrigin(value: string): boolean {
  return isWebAddress(value) && new URL(value).href === `${new URL(value).origin}/`;
}

const schema = z.object({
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
  SAMPLE_DATA: onOff().optional(),
  RATE_LIMIT: onOff().default(true),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('warn'),
});

export function readServerConfig(env: Environment): ServerConfig {
  const settings = readEnvironment(schema, env);
  return {
    host: settings.HOST,
    port: settings.PORT,
    publicUrl: settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).origin,
    proxies: Number(settings.TRUST_PROXY),
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    sampleData: settings.SAMPLE_DATA ?? env.NODE_ENV !== 'production',
    rateLimit: settings.RATE_LIMIT,
    logLevel: settings.LOG_LEVEL,
  };
}

export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
