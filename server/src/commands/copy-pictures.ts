import { setTimeout } from 'node:timers/promises';
import { copyPictures } from '../catalogue/picture-copies/copy-pictures.ts';
import { copyProgress, failureRows } from '../catalogue/picture-copies/copy-progress.ts';
import { queueAllCopies } from '../catalogue/picture-copies/queue-copies.ts';
import { openShop } from '../open-shop.ts';
import type { Shop } from '../platform/shop.ts';
import { readConfig } from '../read-config.ts';

async function showProgress(shop: Shop): Promise<void> {
  const { done, waiting } = await copyProgress(shop);
  process.stderr.write(`Copying: ${done} of ${done + waiting}\r`);
}

/** It shares the work with the shop, if that is running. */
export async function copyAllPictures(): Promise<void> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const shop = await openShop(readConfig(process.env), undefined, stopping.signal);
  const ticker = process.stderr.isTTY ? setInterval(showProgress, 2000, shop) : undefined;
  try {
    await queueAllCopies(shop);
    await copyPictures(shop, stopping.signal);
    // The last links may be with the running shop, or with one that was killed.
    while (!stopping.signal.aborted && (await copyProgress(shop)).running) {
      await setTimeout(1000);
      await copyPictures(shop, stopping.signal);
    }
    for (const { part_name, link, reason } of await failureRows(shop.db).orderBy('id').execute())
      console.log(`${part_name}: ${link}\n  ${reason}`);
    const { copied, failed, waiting } = await copyProgress(shop);
    console.log(`${copied} copied in all, ${failed} failed, ${waiting} waiting.`);
    if (failed + waiting > 0) process.exitCode = 1;
  } finally {
    clearInterval(ticker);
    await shop.db.destroy();
  }
}
