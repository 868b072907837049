import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';

export interface Message {
  from: { name: string; address: string };
  replyTo?: string;
  to: { name: string; address: string };
  /** The same on every attempt, so that a mail client can drop a repeat. */
  messageId: string;
  subject: string;
  text: string;
  html: string;
}

interface Mailer {
  send(id: number, message: Message): Promise<void>;
}

/** Where mail is written while there is no mail server. */
export function mailFolder(config: Config): string | null {
  return config.mail.smtpUrl ? null : join(config.dataDir, 'mail');
}

const SAFE = { disableFileAccess: true, disableUrlAccess: true };

export async function openMailer(config: Config): Promise<Mailer> {
  const { createTransport } = await import('nodemailer');
  const folder = mailFolder(config);
  if (!folder) {
    const smtp = createTransport({
      url: config.mail.smtpUrl,
      connectionTimeout: 15_000,
      greetingTimeout: 15_000,
      socketTimeout: 30_000,
      ...SAFE,
    });
    return { send: async (_id, message) => void (await smtp.sendMail(message)) };
  }
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows', ...SAFE });
  return {
    async send(id, message) {
      const file = join(folder, `${String(id).padStart(8, '0')}.eml`);
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.tmp`, (await composer.sendMail(message)).message as Buffer, { flush: true });
      await rename(`${file}.tmp`, file);
    },
  };
}
