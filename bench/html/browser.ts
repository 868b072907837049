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

/** Loads a page and checks it. */
export async function loadPage(
  url: string,
  { path, expected }: Address,
): Promise<{ gzipped: Buffer; html: Buffer }> {
  const response: IncomingMessage = (
    await once(get(url + path, { agent, headers: AS_BROWSER }), 'response')
  )[0];
  const gzipped = await buffer(response);
  const html = response.statusCode === 200 ? gunzipSync(gzipped) : Buffer.alloc(0);
  if (!html.includes(expected))
    throw new Error(`${path} answered ${response.statusCode} without "${expected}"`);
  return { gzipped, html };
}
