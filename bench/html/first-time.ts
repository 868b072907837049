import { median } from '../load.ts';
import { type Address, loadPage } from './browser.ts';

const CONNECTIONS = 16;
const ROUNDS = 5;

export interface Rival {
  url: string;
  addresses: Address[];
}

/** Milliseconds a page, when these are loaded through so many connections. */
async function timeEach(url: string, addresses: Address[], connections: number): Promise<number> {
  const waiting = addresses.values();
  async function loadInTurn(): Promise<void> {
    for (const address of waiting) await loadPage(url, address);
  }
  const began = performance.now();
  await Promise.all(Array.from({ length: connections }, loadInTurn));
  return (performance.now() - began) / addresses.length;
}

/** Each shop's milliseconds for a page that nobody has asked for. They take turns, and the first round warms them up. */
export async function measureFirstTime(rivals: Rival[]): Promise<{ alone: number; inRush: number }[]> {
  const times = rivals.map(() => ({ alone: [] as number[], inRush: [] as number[] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [place, { url, addresses }] of rivals.entries()) {
      const own = addresses.filter((_, index) => index % (ROUNDS + 1) === round);
      const few = own.splice(0, own.length / 4);
      times[place]?.inRush.push(await timeEach(url, own, CONNECTIONS));
      times[place]?.alone.push(await timeEach(url, few, 1));
    }
  }
  return times.map(({ alone, inRush }) => ({
    alone: median(alone.slice(1)),
    inRush: median(inRush.slice(1)),
  }));
}
