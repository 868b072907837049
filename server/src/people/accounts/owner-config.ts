import { emailField, newPasswordField } from '@motorcycle-parts/shared/people/users/user-schemas';
import { z } from 'zod';
import type { Environment } from '../../platform/config/environment.ts';
import { readEnvironment } from '../../platform/config/environment.ts';

export interface OwnerConfig {
  email: string;
  password?: string;
}

declare module '../../platform/config/config.ts' {
  interface Config {
    admin: OwnerConfig | undefined;
  }
}

const schema = z
  .object({
    ADMIN_EMAIL: emailField.optional(),
    ADMIN_PASSWORD: newPasswordField.optional(),
    FIREBASE_PROJECT_ID: z.string().optional(),
  })
  // Firebase keeps the passwords, so with it the address is enough.
  .refine((env) => (env.ADMIN_EMAIL ? env.ADMIN_PASSWORD || env.FIREBASE_PROJECT_ID : !env.ADMIN_PASSWORD), {
    path: ['ADMIN_EMAIL'],
    message: 'and ADMIN_PASSWORD go together: set both or neither',
  });

export function readOwnerConfig(env: Environment): OwnerConfig | undefined {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = readEnvironment(schema, env);
  return email ? { email, password } : undefined;
}
