import { isIP } from 'node:net';
import { isThisMachine } from '../config/environment.ts';

interface SmtpOptions {
  url: string;
  name: string | undefined;
  requireTLS: boolean;
  connectionTimeout: number;
  greetingTimeout: number;
  socketTimeout: number;
}

/**
 * A password is sent only over TLS. Otherwise someone on the network could hide the server's offer of TLS and
 * read it.
 */
function needsTls({ username, password, hostname, searchParams }: URL): boolean {
  const optedOut = searchParams.get('ignoreTLS') === 'true';
  return Boolean(username || password) && !isThisMachine(hostname) && !optedOut;
}

/** Strict servers refuse a client that greets them with anything but a full domain name. */
function greetingName(shopUrl: string, sender: string): string | undefined {
  const names = [new URL(shopUrl).hostname, sender.slice(sender.lastIndexOf('@') + 1)];
  return names.find((name) => name.includes('.') && !isIP(name));
}

/** Options in the query of SMTP_URL, such as `?requireTLS=false` or `?name=`, override these. */
export function smtpOptions(url: string, shopUrl: string, sender: string): SmtpOptions {
  return {
    url,
    name: greetingName(shopUrl, sender),
    requireTLS: needsTls(new URL(url)),
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 30_000,
  };
}
