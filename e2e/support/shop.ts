import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHEAP_COST } from '../../server/test/support/cheap-cost.ts';
import { callerOf, startProcess } from '../../server/test/support/command.ts';

const built = (name) => import(new URL(`../../dist/server/${name}.js`, import.meta.url).href);

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

let migrated;

/** Each shop takes the port of the one before it, because the browser is only reused for the same address. */
let port = '0';

/** Gives a new data folder a database with its tables and no shop yet. Copying one is quicker than migrating. */
async function addTables(dataDir) {
  const { connectSqlite, SQLITE_FILE, using } = await built('connect');
  const file = join(dataDir, SQLITE_FILE);
  if (existsSync(file)) return;
  if (migrated) return writeFileSync(file, migrated);
  const { migrate } = await built('migrate');
  await using(connectSqlite(file), (db) => migrate(db, 'sqlite'));
  migrated = readFileSync(file);
}

/** Runs the built shop in this process, where it starts in a tenth of the time once its code is loaded. */
export async function inThisProcess(settings) {
  Object.assign((await built('passwords')).COST, CHEAP_COST);
  await addTables(settings.DATA_DIR);
  const { serve } = await built('serve');
  const { shop, close } = await serve({ ...settings, PORT: port, LOG_LEVEL: 'silent' });
  port = new URL(shop.url).port;
  return { url: shop.url, call: callerOf(shop.url), stop: close };
}

/** Starts a shop on a free port, with a data folder of its own. */
export async function startShop(env, start = startProcess) {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-e2e-'));
  const running = await start({
    DATA_DIR: dataDir,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...env,
  });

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
