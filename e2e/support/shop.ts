import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openShop } from '../../server/src/open-shop.ts';
import { readConfig } from '../../server/src/read-config.ts';
import '../../server/test/support/cheap-passwords.ts';
import { startProcess } from '../../server/test/support/command.ts';

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

/** Starts the built product on a free port, with a data folder of its own. */
export async function startShop(env) {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-e2e-'));
  const settings = {
    DATA_DIR: dataDir,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...env,
  };
  // The owner is made here, with a cheap hash, which saves a full one at the start and at each of her logins.
  await (await openShop(readConfig(settings))).db.destroy();
  const running = await startProcess(settings);

  async function api(method, path, options) {
    const { status, body } = await running.call(method, path, options);
    if (status >= 400) throw new Error(`${method} ${path}: ${status} ${body.message}`);
    return body;
  }

  async function account(route, details) {
    const { idToken } = await api('POST', route, { body: details });
    const { email } = details;
    const { token } = await api('PUT', `/user/${email}`, { token: idToken, body: { email } });
    return { ...details, ...(await api('GET', '/me', { token })), token };
  }

  async function upload(token, picture) {
    const body = new FormData();
    body.set('image', new Blob([picture]), 'picture');
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${running.url}/api/images`, { method: 'POST', body, headers });
    return (await response.json()).data.url;
  }

  let customers = 0;
  return {
    url: running.url,
    dataDir,
    api,
    upload,
    output: running.output,
    owner: () => account('/auth/login', OWNER),
    customer: (details = {}) => {
      const number = ++customers;
      const defaults = { name: `Test Rider ${number}`, email: `rider${number}@example.com` };
      return account('/auth/signup', { ...defaults, password: 'rider-password', ...details });
    },
    async stop() {
      await running.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}
