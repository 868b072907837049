import { htmlOf } from '@motorcycle-parts/shared/site/pages/markdown';
import { LRUCache } from 'lru-cache';

// A long text takes many times longer than the rest of its page, and any visitor can ask for it again and again.
const kept = new LRUCache<string, string>({
  maxSize: 4_000_000,
  sizeCalculation: (html, key) => html.length + key.length,
});

export function keptHtmlOf(markdown: string, top = 2): string {
  const key = `${top}${markdown}`;
  const html = kept.get(key) ?? htmlOf(markdown, top);
  kept.set(key, html);
  return html;
}
