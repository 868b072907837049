import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createLog } from '../../server/src/platform/config/log.ts';
import { connect, SQLITE_FILE, using } from '../../server/src/platform/database/connect.ts';
import { countOf } from '../../server/src/platform/database/count.ts';
import { readConfig } from '../../server/src/read-config.ts';
import { command } from '../../server/test/support/command.ts';
import { earlierRelease, FIRST_RELEASE } from '../earlier-release.ts';
import { ENGINES, inEmptyShop, onEachEngine, type ShopEnv } from '../engines.ts';
import { median } from '../load.ts';
import { BUYERS, type Dealer, openDealer } from './dealer.ts';
import { type Rush, sell } from './sell.ts';

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    seconds: { type: 'string', default: '1.5' },
    /** Keeps the rows whose names match it. */
    rows: { type: 'string', default: '' },
    /** The data folder of a SQLite shop, on a copy of which today's code runs. The earlier release's shop stays new. */
    shop: { type: 'string' },
  },
});

const ROUNDS = 5;
const WARM_UP_SECONDS = 8;
const MAIL_SECONDS = 4;

const USUAL: Rush = { connections: BUYERS, parts: Number.POSITIVE_INFINITY, path: '/order' };

/** A target is for PostgreSQL, as a multiple of the earlier release's rate. */
const ROWS: { name: string; rush: Rush; target?: number }[] = [
  { name: '16 connections', rush: USUAL, target: 2.5 },
  { name: 'One connection', rush: { ...USUAL, connections: 1 } },
  { name: 'All after one part', rush: { ...USUAL, parts: 1 } },
  { name: 'By POST /checkout', rush: { ...USUAL, path: '/checkout' } },
];

async function copyShop(folder: string, env: ShopEnv): Promise<void> {
  copyFileSync(join(folder, SQLITE_FILE), join(env.DATA_DIR, SQLITE_FILE));
  const moved = env.DATABASE_URL && (await command(['move-to-postgres'], env));
  if (moved && moved.code !== 0) throw new Error(moved.stderr);
}

function waitingMail(env: ShopEnv): Promise<number> {
  const config = readConfig(env);
  return using(connect(config, createLog(config)), (db) =>
    countOf(db.selectFrom('mails').where('next_attempt_at', 'is not', null)),
  );
}

async function reportMail(label: string, dealer: Dealer, env: ShopEnv): Promise<void> {
  await dealer.during(async () => {
    const backlog = await waitingMail(env);
    await setTimeout(MAIL_SECONDS * 1000);
    const rate = (backlog - (await waitingMail(env))) / MAIL_SECONDS;
    console.log(`  Mail, ${label}: ${backlog} wait after the rush, and go at ${Math.round(rate)} a second`);
  });
}

async function compare(engine: string, today: Dealer, earlier: Dealer): Promise<void> {
  const rateOf = (dealer: Dealer, rush: Rush, seconds = Number(options.seconds)): Promise<number> =>
    dealer.during(() => sell(dealer, rush, seconds));
  for (const dealer of [earlier, today]) await rateOf(dealer, USUAL, WARM_UP_SECONDS);

  for (const { name, rush, target } of ROWS.filter((row) => new RegExp(options.rows, 'i').test(row.name))) {
    const rates = { today: [] as number[], earlier: [] as number[] };
    // In turns, so that a change in the machine's speed affects both alike.
    for (let round = 0; round < ROUNDS; round++) {
      // The earlier release has no checkout.
      rates.earlier.push(await rateOf(earlier, { ...rush, path: '/order' }));
      rates.today.push(await rateOf(today, rush));
    }
    const [ours, theirs] = [median(rates.today), median(rates.earlier)];
    const times = median(rates.today.map((rate, round) => rate / (rates.earlier[round] as number)));
    const least = engine === 'PostgreSQL' ? target : undefined;
    const isMissed = least !== undefined && times < least;
    if (isMissed) process.exitCode = 1;
    const verdict = least ? ` (target ${least}${isMissed ? ', missed' : ''})` : '';
    console.log(
      `  ${name}: ${Math.round(ours)} a second against ${Math.round(theirs)}, ${times.toFixed(2)} times${verdict}`,
    );
  }
}

const earlierCli = earlierRelease();
await onEachEngine(options.engines, (engine, env) =>
  inEmptyShop(engine, async (earlierEnv) => {
    console.log(`\n${engine}: an order with delivery and then its payment, beside ${FIRST_RELEASE}`);
    if (options.shop) await copyShop(options.shop, env);
    const earlier = await openDealer(earlierEnv, earlierCli);
    try {
      const today = await openDealer(env);
      try {
        await compare(engine, today, earlier);
        await reportMail('today', today, env);
        await reportMail(FIRST_RELEASE, earlier, earlierEnv);
      } finally {
        await today.stop();
      }
    } finally {
      await earlier.stop();
    }
  }),
);
