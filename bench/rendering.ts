import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProcess } from '../server/test/support/command.ts';

// Saves a new shop name on one instance, and times how long each of two takes to serve it on all ready-made pages.

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const PAGES = ['/', '/blogs', '/portfolio', '/no-such-page'];
const SAVES = 10;
const TARGET_SECONDS = 3;

const folder = mkdtempSync(join(tmpdir(), 'bench-rendering-'));
const env = {
  DATABASE_URL: process.env.TEST_DATABASE_URL ?? '',
  ADMIN_EMAIL: OWNER.email,
  ADMIN_PASSWORD: OWNER.password,
};
const saving = await startProcess({ ...env, DATA_DIR: join(folder, 'saving') });
const other = await startProcess({ ...env, DATA_DIR: join(folder, 'other') });

async function secondsUntilServed(url: string, name: string, start: number): Promise<number> {
  const seconds = (): number => (performance.now() - start) / 1000;
  for (const page of PAGES) {
    while (!(await (await fetch(url + page)).text()).includes(name)) {
      if (seconds() > 10 * TARGET_SECONDS) throw new Error(`${page} never showed the new name.`);
      await sleep(20);
    }
  }
  return Number(seconds().toFixed(2));
}

try {
  const { idToken } = (await saving.call('POST', '/auth/login', { body: OWNER })).body;
  const { token } = (await saving.call('PUT', `/user/${OWNER.email}`, { token: idToken })).body;
  const rows = [];
  for (let save = 0; save < SAVES; save++) {
    // The pause grows, so that saves fall at all moments of the other instance's round.
    await sleep((save * 1000) / SAVES);
    const [name, start] = [`Sample Shop ${save}`, performance.now()];
    const [here, there] = await Promise.all([
      secondsUntilServed(saving.url, name, start),
      secondsUntilServed(other.url, name, start),
      saving.call('PUT', '/settings', { token, body: { appearance: { name } } }),
    ]);
    rows.push({ 'The saving instance': here, 'The other': there });
  }
  console.table(rows);
  const longest = Math.max(...rows.flatMap(Object.values));
  console.log(`The longest took ${longest} s, and the target is ${TARGET_SECONDS} s.`);
  process.exitCode = longest > TARGET_SECONDS ? 1 : 0;
} finally {
  await Promise.all([saving.stop(), other.stop()]);
  rmSync(folder, { recursive: true });
}
