import type { Site } from './live-pages.ts';
import { type OldAddress, withoutPage } from './old-address.ts';

/** Pages that every Shopify, WooCommerce, Magento or PrestaShop shop has, by their counterpart here. */
const USUAL: Record<string, string[]> = {
  '/': ['/index.php', '/index.html'],
  '/parts': ['/collections', '/collections/all', '/products', '/shop', '/search', '/catalogsearch/result'],
  '/blogs': ['/blog', '/blogs/news'],
  '/basket': ['/cart', '/checkout/cart'],
  '/login': ['/account/login', '/customer/account/login'],
  '/signup': ['/account/register', '/customer/account/create'],
  '/dashboard': ['/account', '/account/orders', '/my-account', '/my-account/orders', '/customer/account'],
  '/forgot-password': ['/my-account/lost-password', '/customer/account/forgotpassword'],
  '/contact': ['/pages/contact', '/pages/contact-us', '/contact-us', '/policies/contact-information'],
  '/privacy': ['/policies/privacy-policy', '/privacy-policy'],
  '/terms': ['/policies/terms-of-service', '/terms-and-conditions'],
  '/returns': ['/policies/refund-policy', '/refund_returns'],
};

const COUNTERPARTS = new Map(Object.entries(USUAL).flatMap(([page, olds]) => olds.map((old) => [old, page])));

export async function usualCounterpart(site: Site, { path, query }: OldAddress): Promise<string | undefined> {
  // Shopify puts the name of a blog in front of its articles.
  const article = /^\/blogs\/[^/]+(\/[\p{L}\p{N}_-]+)$/u.exec(path.toLowerCase())?.[1];
  if (article) return (await site.isLive(`/blogs${article}`)) ? `/blogs${article}` : undefined;
  const page = COUNTERPARTS.get(withoutPage(path.toLowerCase()));
  // With a number, as in /index.php?id_product=3, it is another page, which belongs in the list of 404s.
  if (page === '/' && [...query.values()].some((value) => /^\d+$/.test(value))) return undefined;
  const words = query.get('q');
  return page === '/parts' && words ? `/parts?${new URLSearchParams({ q: words })}` : page;
}
