import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

/** Starts the built product on a free port, with a data folder of its own. */
export async function startShop(env) {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-e2e-'));
  const child = spawn(process.execPath, [CLI, 'start'], {
    cwd: dataDir,
    env: { PORT: '0', DATA_DIR: dataDir, ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password, ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const collect = (chunk) => {
      output += chunk;
      const address = /Storefront +(http\S+)\n[\s\S]*Ctrl\+C/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    exited.then(() => reject(new Error(`The shop did not start:\n${output}`)));
  });

  async function api(method, path, { token, body } = {}) {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${answer.message}`);
    return answer;
  }

  async function account(route, details) {
    const { idToken } = await api('POST', route, { body: details });
    const { email } = details;
    const { token } = await api('PUT', `/user/${email}`, { token: idToken, body: { email } });
    return { ...details, ...(await api('GET', '/me', { token })), token };
  }

  let customers = 0;
  return {
    url,
    dataDir,
    api,
    output: () => output,
    owner: () => account('/auth/login', OWNER),
    customer: (details = {}) => {
      const number = ++customers;
      const defaults = { name: `Test Rider ${number}`, email: `rider${number}@example.com` };
      return account('/auth/signup', { ...defaults, password: 'rider-password', ...details });
    },
    async stop() {
      child.kill();
      await exited;
      rmSync(dataDir, { recursive: true });
    },
  };
}
