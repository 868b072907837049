import { htmlOf } from '@motorcycle-parts/shared/site/pages/markdown';
import escapeHtml from 'escape-html';

/** HTML that is safe to send. */
export interface Markup {
  html: string;
}

type Piece = Markup | string | false | undefined | Piece[];

function textOf(piece: Piece): string {
  if (!piece) return '';
  if (Array.isArray(piece)) return piece.map(textOf).join('');
  return typeof piece === 'string' ? escapeHtml(piece) : piece.html;
}

/** A template in which every string is escaped. */
export function html(template: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return { html: String.raw({ raw: template }, ...pieces.map(textOf)) };
}

/** A block of code can scroll, so the keyboard must reach it. */
export function markdown(text: string): Markup {
  return { html: htmlOf(text).replaceAll('<pre>', '<pre tabindex="0">') };
}

/** A summary or a field's description. Code is all the Markdown that these use, and a page has hundreds of them. */
export function phrase(text: string): Markup {
  return { html: textOf(text).replace(/`([^`]+)`/g, '<code>$1</code>') };
}
