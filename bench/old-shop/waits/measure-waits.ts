import { setTimeout } from 'node:timers/promises';
import { type OldShop, runCommand } from '../running-shop.ts';
import { newShopper, type Wait } from './shopper.ts';
import { read, staffReads } from './staff-reads.ts';
import { staffWrites, type Watch } from './staff-writes.ts';

// A shopper keeps loading pages and ordering, while the team does one thing after another.

const TARGET_MILLISECONDS = 50;

export async function measureWaits(shop: OldShop, chosenReads: RegExp): Promise<void> {
  const shopper = await newShopper(shop);
  const waits: number[] = [];

  function report(name: string, { milliseconds, step }: Wait): void {
    waits.push(milliseconds);
    const miss = milliseconds > TARGET_MILLISECONDS ? `  MISSED, for ${step}` : '';
    if (miss) process.exitCode = 1;
    console.log(`${milliseconds.toFixed(0).padStart(5)} ms  ${name}${miss}`);
  }
  const watch: Watch = async (name, work) => report(name, await shopper(work));

  /** The machine has hiccups of its own, so a read that misses is made twice more, and the middle wait counts. */
  async function waitFor(address: string): Promise<(Wait & { name: string }) | undefined> {
    let isFound = false;
    const once = (): Promise<Wait> =>
      shopper(async () => {
        isFound = await read(shop, address);
      });
    const first = await once();
    if (!isFound) return undefined;
    const name = decodeURIComponent(address);
    if (first.milliseconds <= TARGET_MILLISECONDS) return { ...first, name };
    const [, middle] = [first, await once(), await once()].sort((a, b) => a.milliseconds - b.milliseconds);
    return { ...(middle as Wait), name: `${name} (${first.milliseconds.toFixed(0)} ms at first)` };
  }

  async function readEverything(): Promise<void> {
    for (const [route, addresses] of await staffReads(shop)) {
      if (!chosenReads.test(route)) continue;
      const all = [];
      for (const address of addresses) all.push(await waitFor(address));
      const [worst] = all
        .filter((each) => each !== undefined)
        .sort((a, b) => b.milliseconds - a.milliseconds);
      if (worst) report(worst.name, worst);
      else console.log(`       -  ${route}: the shop has no such record`);
    }
  }

  console.log(`The shopper's longest wait, with a target of ${TARGET_MILLISECONDS} ms:`);
  await watch("Only the shop's own jobs, for 5 s", () => setTimeout(5000));
  await staffWrites(shop, watch, readEverything);
  if (chosenReads.test('backup')) await watch('A backup', () => runCommand(['backup'], shop.env));
  const missed = waits.filter((wait) => wait > TARGET_MILLISECONDS).length;
  console.log(
    `${missed} of ${waits.length} missed. The longest wait was ${Math.max(...waits).toFixed(0)} ms.`,
  );
}
