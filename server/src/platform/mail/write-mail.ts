import { HEADERS, pngAddress } from '@motorcycle-parts/shared/platform/brand/brand';
import type { Brand } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { paletteOf } from '@motorcycle-parts/shared/platform/brand/palette';
import escapeHtml from 'escape-html';
import type { Shop } from '../shop.ts';
import type { MailFile } from './attachments.ts';
import type { MailRow } from './mail-tables.ts';
import type { Link, MailContent } from './queue-mail.ts';

export interface Sender {
  /** Heads every mail. */
  brand: Brand;
  name: string;
  /** Where replies go. May be empty. */
  email: string;
  footer: string;
}

export interface Message {
  from: { name: string; address: string };
  replyTo?: string;
  to: { name: string; address: string };
  messageId: string;
  subject: string;
  text: string;
  html: string;
  attachments: MailFile[];
}

/** The first half of the Message-ID. It is the same on every attempt, so that a mail client can drop a repeat. */
export function messageKey(row: MailRow): string {
  return `${row.id}.${Date.parse(row.created_at)}`;
}

function html(text: string): string {
  return escapeHtml(text).replace(/\r?\n/g, '<br>');
}

function asText(
  { paragraphs, rows = [], action, smallPrint }: MailContent,
  url: string,
  footer: string,
): string {
  const table = rows.map(([label, value]) => `${label}: ${value}`).join('\n');
  const linkTo = (link?: Link): string => (link ? `${link.label}:\n${url}${link.path}` : '');
  const terms = [...(smallPrint?.paragraphs ?? []), linkTo(smallPrint?.link)];
  return [...paragraphs, table, linkTo(action), ...terms, `-- \n${footer}`].filter(Boolean).join('\n\n');
}

function smallPrintHtml({ paragraphs, link }: NonNullable<MailContent['smallPrint']>, url: string): string {
  const anchor = `<a href="${html(url + link.path)}" style="color:#16191D;font-weight:bold">${html(link.label)}</a>`;
  const blocks = [...paragraphs.map(html), anchor].map((block) => `<p>${block}</p>`);
  return `<div style="margin-top:24px;border-top:1px solid #E3E6E9;font-size:14px">${blocks.join('\n')}</div>`;
}

function letterhead({ appearance: { name, logo, accent }, theme }: Brand, url: string): string {
  const { ground, text } = HEADERS[theme.header];
  const address = logo && new URL(pngAddress('logo', logo), url).href;
  const picture = `<img src="${html(address)}" alt="${html(name)}" height="48" style="display:block;max-width:100%;object-fit:contain">`;
  const rule = paletteOf(accent)[theme.header === 'dark' ? 'racing' : 'edge'];
  return `<div style="padding:16px 24px;background:${ground};color:${text};font-weight:bold;border-bottom:4px solid ${rule}">${logo ? picture : html(name)}</div>`;
}

function asHtml(
  subject: string,
  { paragraphs, rows = [], action, smallPrint }: MailContent,
  url: string,
  { brand, footer }: Sender,
): string {
  const cell = 'padding:8px 0;border-top:1px solid #E3E6E9';
  const table = rows.map(
    ([label, value]) =>
      `<tr><td style="${cell}">${html(label)}</td><td style="${cell};text-align:right;white-space:nowrap">${html(value)}</td></tr>`,
  );
  const palette = paletteOf(brand.appearance.accent);
  const colours = `background:${palette.brand};color:${palette['on-brand']};border:1px solid ${palette.edge}`;
  const button = `display:inline-block;padding:12px 20px;border-radius:6px;${colours};font-weight:bold;text-decoration:none`;
  return `<!doctype html><html lang="en"><body style="margin:0;padding:16px;background:#F5F3EE;font:16px/1.5 Arial,sans-serif;color:#16191D">
<div style="max-width:560px;margin:auto">
${letterhead(brand, url)}
<div style="padding:24px;background:#fff">
<h1 style="margin:0 0 16px;font-size:22px">${html(subject)}</h1>
${paragraphs.map((text) => `<p>${html(text)}</p>`).join('\n')}
${table.length ? `<table style="width:100%;border-collapse:collapse">${table.join('\n')}</table>` : ''}
${action ? `<p style="margin:24px 0 0"><a href="${html(url + action.path)}" style="${button}">${html(action.label)}</a></p>` : ''}
${smallPrint ? smallPrintHtml(smallPrint, url) : ''}
</div>
<p style="padding:0 24px;font-size:13px;color:#59616B">${html(footer)}</p>
</div></body></html>`;
}

/** Links are built on the shop's configured address, never on anything that a request said. */
export function writeMail(
  { url, config }: Shop,
  sender: Sender,
  row: MailRow,
  attachments: MailFile[],
): Message {
  const content: MailContent = JSON.parse(row.content);
  const { hostname } = new URL(url);
  return {
    from: { name: sender.name, address: config.mail.from ?? (sender.email || `shop@${hostname}`) },
    replyTo: sender.email || undefined,
    to: { name: '', address: row.recipient },
    messageId: `<${messageKey(row)}@${hostname}>`,
    subject: row.subject,
    text: asText(content, url, sender.footer),
    html: asHtml(row.subject, content, url, sender),
    attachments,
  };
}
