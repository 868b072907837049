import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

export interface Address {
  path: string;
  /** Text that the right page holds. */
  expected: string;
}

export const AS_BROWSER = { 'accept-encoding': 'gzip, deflate, br' };

const agent = new Agent({ keepAlive: true });

/** Loads a page and checks it. The time ends with the last byte, before the page is unpacked. */
export async function loadPage(url: string, { path, expected }: Address): Promise<{ gzipped: Buffer; ms: number }> {
  const began = performance.now();
  const [response]: IncomingMessage[] = await once(get(url + path, { agent, headers: AS_BROWSER }), 'response');
  const gzipped = await buffer(response as IncomingMessage);
  const ms = performance.now() - began;
  if (response?.statusCode !== 200 || !gunzipSync(gzipped).includes(expected))
    throw new Error(`${path} answered ${response?.statusCode}, and should hold "${expected}"`);
  return { gzipped, ms };
}
