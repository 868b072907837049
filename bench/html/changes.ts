import { setTimeout } from 'node:timers/promises';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { asOwner, type OldShop } from '../old-shop/running-shop.ts';
import { loadPage } from './browser.ts';
import { rush } from './repeated.ts';

const CHANGES = 8;

/** The longest time for which `url` went on sending a part's old page in a rush, from the save to the last such request. */
export async function measureStaleness(
  shop: OldShop,
  url: string,
  { _id, slug, sku }: Part,
): Promise<number> {
  const address = { path: `/parts/${slug}`, expected: sku };
  const rushing = rush(url, [address], 1.5 * CHANGES);
  let longest = 0;
  for (let change = 0; change < CHANGES; change++) {
    await setTimeout(100 + 70 * change);
    const description = `Changed for the benchmark at ${Date.now()}.`;
    await asOwner(shop, 'PUT', `/api/parts/${_id}`, { description });
    const saved = performance.now();
    for (
      let asked = saved;
      !(await loadPage(url, address)).html.includes(description);
      asked = performance.now()
    )
      longest = Math.max(longest, asked - saved);
  }
  await rushing;
  return longest;
}
