import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import { srcSetOf } from '../../catalogue/images/image-sizes.ts';
import { shorten } from '../../platform/text/shorten.ts';

/**
 * HTML in the text stays text, and a link to a script leads nowhere: both are micromark's defaults. So every tag in
 * its output is its own, and can be matched by a pattern. The largest heading becomes one of level `top`.
 */
export function htmlOf(markdown: string, top = 2): string {
  const html = micromark(markdown, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] });
  const levels = [...new Set(html.match(/(?<=<h)[1-6](?=>)/g))].sort();
  return (
    html
      .replace(/(?<=<\/?h)[1-6](?=>)/g, (level) => String(Math.min(top + levels.indexOf(level), 6)))
      .replace(/<img src="([^"]*)"/g, (tag, src: string) => {
        const sizes = srcSetOf(src);
        return `${tag} loading="lazy"${sizes ? ` srcset="${sizes}" sizes="(min-width: 768px) 704px, 100vw"` : ''}`;
      })
      .replaceAll('<table>', '<table tabindex="0">')
      // Pages show a paragraph's line breaks as they were typed, so this one would count twice.
      .replace(/<br \/>\r?\n/g, '<br />')
  );
}

/** Markdown that reads exactly as this plain text does. */
export function markdownOf(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)/g, '\\$&')
    .replace(/^[ \t]+/gm, '')
    .replace(/^[-+=#:]/gm, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

/** The words at the start of a text, for search engines. */
export function summaryOf(markdown: string): string {
  const words = markdown
    .slice(0, 2000)
    .replace(/^#.*|!\[[^\]]*\]\([^)]*\)/gm, '')
    .replace(/\]\([^)]*\)|[\\`*_[>|]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return shorten(words, 160);
}
