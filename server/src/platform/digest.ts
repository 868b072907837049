import { hash } from 'node:crypto';

/** A short text that stands for the content. Digests are stored, so the way that they are made must not change. */
export function digestOf(content: string | Buffer): string {
  return hash('sha256', content, 'base64url');
}
