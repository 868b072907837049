import { hash } from 'node:crypto';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { FastifyReply } from 'fastify';
import type { ApiDocument } from '../document-types.ts';
import { callPage } from './call-page.ts';
import { callsOf, HOME } from './calls.ts';
import { indexPage, searchPage } from './index-page.ts';
import { html, type Markup } from './markup.ts';
import { FONTS, STYLE } from './style.ts';

/** This origin keeps access tokens in local storage, so no script runs here at all. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${hash('sha256', STYLE, 'base64')}'`,
  "img-src 'self'",
  "font-src 'self'",
  // Lighthouse fetches robots.txt under the page's policy.
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

function send(reply: FastifyReply, title: string, content: Markup, search = ''): FastifyReply {
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="The calls that programs can make to this shop.">
<title>${title}</title>
<link rel="icon" href="/favicon.svg">
${FONTS.map(({ file }) => html`<link rel="preload" as="font" href="${file}" crossorigin>`)}
<style>${{ html: STYLE }}</style>
</head>
<body>
<header>
<a href="${HOME}">API reference</a>
<form role="search" action="${HOME}">
<input type="search" name="q" value="${search}" maxlength="${String(LIMITS.search)}" aria-label="Find a call" placeholder="Find a call">
<button>Find</button>
</form>
</header>
${content}
</body>
</html>`;
  return reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY).send(page.html);
}

export function sendIndex(reply: FastifyReply, document: ApiDocument, search: string): FastifyReply {
  return search
    ? send(reply, `${search} · API reference`, searchPage(document, search), search)
    : send(reply, 'API reference', indexPage(document));
}

export function sendCall(reply: FastifyReply, document: ApiDocument, operationId: string): FastifyReply {
  const calls = callsOf(document);
  const call = calls.find((each) => each.operationId === operationId);
  if (call) return send(reply, `${call.method} ${call.path} · API reference`, callPage(call, calls));
  const missing = html`<main><h1>There is no such call</h1><p><a href="${HOME}">Show all calls</a></p></main>`;
  return send(reply.code(404), 'No such call · API reference', missing);
}
