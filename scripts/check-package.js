import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkShop, OWNER } from './check-shop.js';
import { ROOT, run, toolEnvironment } from './run.js';

// Installs the package outside the checkout and runs a shop from it: first from the tarball, and then from the git URL
// of the last commit. Given an address, it installs from that alone.

/**
 * @param {import('node:stream').Readable} output
 * @returns {Promise<string>}
 */
async function addressIn(output) {
  let printed = '';
  for await (const chunk of output.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const address = /Storefront +(\S+)\n/.exec(printed)?.[1];
    if (address) return address;
  }
  throw new Error(`The installed shop did not start:\n${printed}`);
}

/**
 * @param {string} source
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function checkInstall(source, folder) {
  const settings = {
    PORT: '0',
    SAMPLE_DATA: 'true',
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
  };
  const options = { cwd: folder, env: { ...toolEnvironment(), JOBS: 'max', ...settings } };
  // The steps of docs/deployment.md. npm 12 needs both permissions.
  writeFileSync(join(folder, 'package.json'), '{"allowScripts": {"better-sqlite3": true}}');
  execFileSync('npm', ['install', '--allow-git=root', '--no-audit', '--loglevel=error', source], {
    ...options,
    stdio: 'inherit',
  });
  for (const name of ['astro', 'react'])
    assert.ok(!existsSync(join(folder, 'node_modules', name)), `${name} is not needed`);

  const command = join(folder, 'node_modules', '.bin', 'motorcycle-parts');
  const shop = spawn(command, ['start'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(shop, 'exit');
  try {
    await checkShop(await addressIn(shop.stdout));
    for (const words of ['backup shop.tar.gz', 'export parts.xlsx', 'import parts.xlsx'])
      execFileSync(command, words.split(' '), options);
  } finally {
    shop.kill();
  }
  assert.deepEqual(await exit, [0, null]);
  console.log(`Installed from ${source}, the package runs the whole shop.`);
}

/**
 * @param {string} folder
 * @returns {string}
 */
function packInto(folder) {
  run(`npm pack --loglevel=error --pack-destination "${folder}"`);
  return join(folder, String(readdirSync(folder)[0]));
}

const folder = mkdtempSync(join(tmpdir(), 'shop-package-'));
try {
  const sources = process.argv[2]
    ? [process.argv[2]]
    : [packInto(folder), `git+${pathToFileURL(resolve(ROOT))}`];
  for (const source of sources) await checkInstall(source, mkdtempSync(join(folder, 'shop-')));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
