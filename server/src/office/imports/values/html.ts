import { compile } from 'html-to-text';

const HTML =
  /<\/?(p|br|div|span|[uod]l|li|b|i|u|a|em|strong|h[1-6]|table|t[rdh]|img|font|meta|script|style|iframe|hr|su[bp])(\s[^<>]*)?\/?>|&(#\d+|#x[\da-f]+|[a-z]{2,8}\d{0,2});/i;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'script', 'style', 'iframe', 'hr'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'ul', options: { itemPrefix: '• ' } },
    {
      selector: 'table',
      format: 'dataTable',
      options: { uppercaseHeaderCells: false, maxColumnWidth: 1000 },
    },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

/** Text that is not HTML stays as it is, so "gap < 2 mm" is safe. */
export function plainText(text: string): string {
  if (!HTML.test(text)) return text;
  // Without paragraphs or breaks of its own, the text's line breaks are the layout.
  const html = /<(p|br|div|li|tr)\b/i.test(text) ? text : text.replaceAll('\n', '<br>');
  return convert(html).replace(/\n\s*\n/g, '\n\n');
}
