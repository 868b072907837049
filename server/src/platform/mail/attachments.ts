import type { Shop } from '../shop.ts';
import type { MailRow } from './mail-tables.ts';

/** Names a file that is made only when its mail is sent. The noun that queues it adds the fields. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Attachment {}

export interface MailFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

declare module '../shop.ts' {
  interface Shop {
    makeAttachment(shop: Shop, attachment: Attachment, stopping: AbortSignal): Promise<MailFile | undefined>;
  }
}

/** At this attempt a mail goes without the file that cannot be made, because its words matter more. */
const LAST_ATTEMPT_WITH_FILE = 3;

export async function filesOf(shop: Shop, row: MailRow, stopping: AbortSignal): Promise<MailFile[]> {
  const { attachment }: { attachment?: Attachment } = JSON.parse(row.content);
  try {
    const file = attachment && (await shop.makeAttachment(shop, attachment, stopping));
    return file ? [file] : [];
  } catch (err) {
    stopping.throwIfAborted();
    shop.log.error({ err, mail: row.id }, "A mail's attachment could not be made");
    if (row.attempts >= LAST_ATTEMPT_WITH_FILE) return [];
    throw new Error('Its attachment could not be made. If that goes on, the mail is sent without it.');
  }
}
