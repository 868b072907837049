import { createHash } from 'node:crypto';
import { JSDOM } from 'jsdom';

/** Asks for a page as a browser would, and parses it. */
export async function open(app, url, options = {}) {
  const { statusCode, headers, body } = await app.inject({ url, ...options });
  const { document } = new JSDOM(body).window;
  const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name);
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());
  return { status: statusCode, headers, body, document, attribute, texts, text: document.body.textContent };
}

/** The page's inline scripts and styles that its own content policy would block. */
export function blockedCode({ document, headers }) {
  return [...document.querySelectorAll('script:not([src], [type$=json]), style')]
    .map(({ textContent }) => textContent)
    .filter(
      (code) =>
        !headers['content-security-policy'].includes(createHash('sha256').update(code).digest('base64')),
    );
}
