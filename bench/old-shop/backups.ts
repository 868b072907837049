import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { command } from '../../server/test/support/command.ts';
import { inEmptyShop, type ShopEnv } from '../engines.ts';
import type { OldShop } from './running-shop.ts';
import { newShopper } from './waits/shopper.ts';

// Backs the running shop up while a shopper browses and orders, and restores the backup into an empty place.

const TARGET_MEGABYTES = 300;
const TARGET_MILLISECONDS = 50;
const PICTURES = 5000;
const PICTURE_BYTES = 40_000;

function report(name: string, figure: number, unit: string, target: number): void {
  const miss = figure > target ? '  MISSED' : '';
  if (miss) process.exitCode = 1;
  console.log(`${figure.toFixed(0).padStart(5)} ${unit}  ${name}, with a target of ${target} ${unit}${miss}`);
}

/** Runs a command that must say how many pictures it handled, and reports the most memory that it held. */
async function measureCommand(words: string[], env: ShopEnv): Promise<void> {
  const [preload, peak] = [join(env.DATA_DIR, 'peak.cjs'), join(env.DATA_DIR, 'peak')];
  const record = `require('node:fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(preload, `process.on('exit', () => ${record});`);
  const start = performance.now();
  const { stdout, stderr } = await command(words, { ...env, NODE_OPTIONS: `--require "${preload}"` });
  if (!stdout.includes(`${PICTURES} image files`)) throw new Error(`${words[0]}: ${stdout}${stderr}`);
  const name = `${words[0]} (${((performance.now() - start) / 1000).toFixed(0)} s)`;
  report(name, Number(readFileSync(peak, 'utf8')) / 1024, 'MB', TARGET_MEGABYTES);
}

export async function measureBackups(shop: OldShop): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = shop.env;
  mkdirSync(join(DATA_DIR, 'images'), { recursive: true });
  for (let count = 0; count < PICTURES; count++)
    writeFileSync(join(DATA_DIR, 'images', `${count}-640.webp`), randomBytes(PICTURE_BYTES), { flush: true });

  const file = join(DATA_DIR, 'shop.tar.gz');
  const shopper = await newShopper(shop, 'night-shopper@example.com');
  const { milliseconds, step } = await shopper(() => measureCommand(['backup', file], shop.env));
  report(`the shopper's longest wait meanwhile, for ${step}`, milliseconds, 'ms', TARGET_MILLISECONDS);

  await inEmptyShop(DATABASE_URL ? 'PostgreSQL' : 'SQLite', async (empty) => {
    await measureCommand(['restore', file], empty);
    if (readdirSync(join(empty.DATA_DIR, 'images')).length !== PICTURES)
      throw new Error('Pictures are missing.');
  });
}
