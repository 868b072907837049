import fc from 'fast-check';
import { expect, test } from 'vitest';
import { htmlOf, markdownOf, summaryOf } from './markdown.ts';

test.each([
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['a <img src=x onerror=alert(1)>', '<p>a &lt;img src=x onerror=alert(1)&gt;</p>'],
  ['[a](javascript:alert(1))', '<p><a href="">a</a></p>'],
  [
    '![a" onload="b](data:image/svg+xml,x)',
    '<p><img src="" loading="lazy" alt="a&quot; onload=&quot;b" /></p>',
  ],
  ['# One\n### Two\n# Three', '<h2>One</h2>\n<h3>Two</h3>\n<h2>Three</h2>'],
  ['a  \nb', '<p>a<br />b</p>'],
])('%j becomes %j', (markdown, html) => {
  expect(htmlOf(markdown)).toBe(html);
});

test('plain text reads the same as Markdown, whatever signs it has', () => {
  const pieces = [
    ...'\\`*_[]()<>|~&#-+=!.:1a \t\n\n',
    '\r\n',
    '1. ',
    '&amp;',
    '---',
    '    ',
    '<a@b.example>',
  ];
  const escaped = (text) =>
    text.replace(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign]);
  const lines = (text) =>
    text
      .split(/\r?\n/)
      .map((line) => line.trim())
      .join('\n');
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: 'max' }), (text) => {
      const paragraphs = lines(text)
        .trim()
        .split(/\n{2,}/)
        .filter(Boolean);
      const html = lines(htmlOf(markdownOf(text.trim())).replaceAll('<br />', '\n'));
      expect(html).toBe(paragraphs.map((each) => `<p>${escaped(each)}</p>`).join('\n'));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a summary has the first words without their signs', () => {
  expect(summaryOf('# Title\n\n![a](/b.png)\n\nWe **ship** [daily](/delivery).')).toBe('We ship daily.');
  expect(summaryOf('word '.repeat(100))).toMatch(/^(word ){31}word…$/);
});
