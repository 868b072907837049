import { withTimeLimit } from '../config/time-limit.ts';
import { MINUTE } from '../database/values.ts';
import type { Shop } from '../shop.ts';
import { writeMailFile } from './mail-files.ts';
import { smtpOptions } from './smtp-options.ts';
import type { Message } from './write-mail.ts';

const SAFE = { disableFileAccess: true, disableUrlAccess: true };

/** A server that answers a byte at a time never trips the socket's timeout, and would hold up all other mail. */
export const LONGEST_SEND = 2 * MINUTE;

/** Hands a message to the mail server, or writes it to a file if there is none. */
export async function deliver(
  { config, url, hangUp }: Shop,
  id: number,
  message: Message,
): Promise<'sent' | 'written'> {
  const { createTransport } = await import('nodemailer');
  const { smtpUrl } = config.mail;
  if (smtpUrl) {
    const smtp = createTransport({ ...smtpOptions(smtpUrl, url, message.from.address), ...SAFE });
    await withTimeLimit(LONGEST_SEND, hangUp, (signal) => smtp.sendMail({ ...message, signal })).finally(() =>
      smtp.close(),
    );
    return 'sent';
  }
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows', ...SAFE });
  await writeMailFile(config, id, (await composer.sendMail(message)).message as Buffer);
  return 'written';
}
