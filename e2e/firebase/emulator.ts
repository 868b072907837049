import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '../support/test.ts';

const PROJECT = 'demo-motorcycle-parts';

/**
 * Runs Google's Auth emulator without the `firebase` command around it, which is the part that checks for
 * updates and fetches news. An empty settings folder keeps a developer's consent to telemetry out of it.
 */
async function startEmulator() {
  const settings = mkdtempSync(join(tmpdir(), 'firebase-settings-'));
  process.env.XDG_CONFIG_HOME = settings;
  const { createApp } = createRequire(import.meta.url)('firebase-tools/lib/emulator/auth/server');
  const server = (await createApp(PROJECT)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    env: { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_API_KEY: 'demo-key', FIREBASE_EMULATOR_URL: url },
    /** The link in the latest mail of that type that Firebase would have sent. */
    async link(type, email) {
      const { oobCodes } = await (await fetch(`${url}/emulator/v1/projects/${PROJECT}/oobCodes`)).json();
      const mail = oobCodes.findLast((each) => each.requestType === type && each.email === email);
      expect(mail, `${type} mail to ${email}`).toBeDefined();
      return mail.oobLink;
    },
    async empty() {
      const answer = await fetch(`${url}/emulator/v1/projects/${PROJECT}/accounts`, { method: 'DELETE' });
      expect(answer.status).toBe(200);
    },
    stop() {
      server.closeAllConnections();
      server.close();
      rmSync(settings, { recursive: true, force: true });
    },
  };
}

/** Every test gets an empty emulator, and a shop that uses it. No request leaves this machine. */
export const test = base.extend({
  runningEmulator: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const emulator = await startEmulator();
      await use(emulator);
      emulator.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  emulator: async ({ runningEmulator }, use) => {
    await runningEmulator.empty();
    await use(runningEmulator);
  },
  shopEnv: ({ emulator }, use) => use(emulator.env),
  context: async ({ context }, use) => {
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await use(context);
  },
});
