import { z } from 'zod';
import { type Environment, readEnvironment, serviceAddress } from '../../../platform/config/environment.ts';

export interface FirebaseConfig {
  projectId: string;
  apiKey: string;
  authDomain: string;
  keysUrl: string;
  /** Set only in development. Tokens are then unsigned, so anyone can claim to be anyone. */
  emulatorUrl: string | undefined;
}

const GOOGLE_KEYS =
  'https://www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com';
const NEEDED = 'is needed with the other FIREBASE_ settings';

declare module '../../../platform/config/config.ts' {
  interface Config {
    firebase: FirebaseConfig | undefined;
  }
}

const schema = z
  .object({
    NODE_ENV: z.string().optional(),
    FIREBASE_PROJECT_ID: z
      .string(NEEDED)
      .regex(/^[a-z][a-z0-9-]+$/, "must be the project's id, such as my-shop-1a2b3"),
    FIREBASE_API_KEY: z.string(NEEDED).regex(/^[\w-]+$/, "must be the web app's apiKey, without quotes"),
    FIREBASE_AUTH_DOMAIN: z
      .string()
      .regex(/^[a-z0-9-]+(\.[a-z0-9-]+)+$/, 'must be a host name, such as my-shop-1a2b3.firebaseapp.com')
      .optional(),
    FIREBASE_KEYS_URL: serviceAddress().default(GOOGLE_KEYS),
    FIREBASE_EMULATOR_URL: z
      .string()
      .regex(/^http:\/\/(localhost|127\.0\.0\.1):\d+$/, 'must look like http://127.0.0.1:9099')
      .optional(),
  })
  .refine((env) => !env.FIREBASE_EMULATOR_URL || env.NODE_ENV !== 'production', {
    path: ['FIREBASE_EMULATOR_URL'],
    message: 'lets anyone sign in as anyone, so NODE_ENV=production refuses it: remove it',
  })
  .refine((env) => !env.FIREBASE_EMULATOR_URL || env.FIREBASE_PROJECT_ID.startsWith('demo-'), {
    path: ['FIREBASE_EMULATOR_URL'],
    message: 'needs a FIREBASE_PROJECT_ID that starts with demo-',
  });

export function readFirebaseConfig(env: Environment): FirebaseConfig | undefined {
  if (!Object.keys(schema.shape).some((name) => name.startsWith('FIREBASE_') && env[name])) return undefined;
  const settings = readEnvironment(schema, env);
  return {
    projectId: settings.FIREBASE_PROJECT_ID,
    apiKey: settings.FIREBASE_API_KEY,
    authDomain: settings.FIREBASE_AUTH_DOMAIN ?? `${settings.FIREBASE_PROJECT_ID}.firebaseapp.com`,
    keysUrl: settings.FIREBASE_KEYS_URL,
    emulatorUrl: settings.FIREBASE_EMULATOR_URL,
  };
}
