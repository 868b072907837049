export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** RFC 3463 and 7505: no such mailbox or domain, a malformed address, or a closed or full mailbox. */
const RECIPIENT_STATUS = /^5\.(1\.([12346]|10)|2\.[12])$/;
const RECIPIENT_WORDS =
  /(no such|unknown|invalid) (user|recipient|mailbox)|(user|recipient|mailbox) (unknown|not found|unavailable)|does not exist|unroute?able/i;

/** Many servers wait until they are given the recipient before they refuse the sender, or refuse to relay. */
function blamesRecipient(response: string): boolean {
  const words = response.replace(/\S+@\S+/g, '');
  if (/sender/i.test(words)) return false;
  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(words)?.[1];
  return RECIPIENT_STATUS.test(status ?? '') || (RECIPIENT_WORDS.test(words) && !/relay/i.test(words));
}

/**
 * Whether the server refused this recipient or this message for good. Other refusals, such as of the password or the
 * sender, are the owner's to mend, so those mails keep waiting.
 */
export function isFinal({ command, response = '', responseCode = 0 }: SmtpError): boolean {
  if (responseCode < 500) return false;
  return command === 'DATA' || (command === 'RCPT TO' && blamesRecipient(response));
}

function adviceFor(error: SmtpError): string | undefined {
  const { code, command, responseCode = 0 } = error;
  if (responseCode < 500 || isFinal(error)) return undefined;
  if (command === 'STARTTLS')
    return 'The mail server offers no TLS, so the password was not sent. Use its smtps:// address in SMTP_URL, or on a network that you trust add ?requireTLS=false.';
  if (code === 'EAUTH') return 'Check the user and password in SMTP_URL.';
  if (code === 'EENVELOPE')
    return 'Check that the account in SMTP_URL may send mail to others from the address in MAIL_FROM.';
  return undefined;
}

/** A spam filter may quote the link that it objects to, and the end of a reset link opens the account. */
const LINK_SECRET = /#[\w-]{20,}/g;

/** What managers and admins read in the list of mail. */
export function describeFailure(error: SmtpError): string {
  const message = error.message.replaceAll('\0', '').replace(LINK_SECRET, '#…').slice(0, 500);
  return [adviceFor(error), message].filter(Boolean).join(' ');
}
