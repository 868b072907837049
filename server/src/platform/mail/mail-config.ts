import { z } from 'zod';
import { type Environment, readEnvironment } from '../config/environment.ts';

export interface MailConfig {
  smtpUrl: string | undefined;
  from: string | undefined;
}

declare module '../config/config.ts' {
  interface Config {
    mail: MailConfig;
  }
}

const schema = z.object({
  SMTP_URL: z
    .string()
    .refine(
      (url) => /^smtps?:\/\/./.test(url) && URL.canParse(url),
      'must look like smtps://user:password@mail.example.com',
    )
    .optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
});

export function readMailConfig(env: Environment): MailConfig {
  const { SMTP_URL, MAIL_FROM } = readEnvironment(schema, env);
  return { smtpUrl: SMTP_URL, from: MAIL_FROM };
}
