import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compressFiles } from './compress.js';
import { ROOT, run } from './run.js';
import { whenChanged } from './stamp.js';

const BUILDS = [
  { app: 'server', command: 'node bundle.js' },
  { app: 'storefront', command: 'astro build --silent', served: 'dist/storefront/client' },
  { app: 'backoffice', command: 'vite build --logLevel warn', served: 'dist/backoffice' },
];

const INSTALL_STAMP = 'node_modules/.installed';
const COMPILING =
  ' Where the SQLite driver has no ready-made binary it is compiled, which takes\n' +
  'about two minutes and needs python3, make and g++.';

/** Set while this script installs, so that npm's `prepare` does not start it again. */
export const INSTALLING = 'MOTORCYCLE_PARTS_INSTALLING';

/** @returns {void} */
export function noteInstalled() {
  whenChanged(INSTALL_STAMP, ['package-lock.json'], () => undefined);
}

/** @returns {void} */
export function install() {
  // The installed command makes the same check, but could not be built without this one.
  if (!process.features.require_module) {
    const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    console.error(`Motorcycle Parts needs Node.js ${engines.node}, and this is ${process.version}.`);
    process.exit(1);
  }
  whenChanged(INSTALL_STAMP, ['package-lock.json'], () => {
    // Only the older SQLite driver needs its install script: see server/src/platform/database/sqlite-driver.ts.
    const compiles = Number.parseInt(process.versions.node, 10) < 24;
    console.error(`Installing packages.${compiles ? COMPILING : ''}`);
    run(`npm ci --include=dev --include=optional --ignore-scripts=${!compiles} --no-audit --loglevel=error`, {
      env: { JOBS: 'max', [INSTALLING]: '1' },
    });
  });
}

/**
 * Installs a large tool that has its own lockfile, so that it stays out of the normal install.
 * @param {string} folder
 * @param {string} name
 * @returns {void}
 */
export function installTool(folder, name) {
  whenChanged(`${folder}/node_modules/.installed`, [`${folder}/package-lock.json`], () => {
    console.error(`Installing ${name}.`);
    run('npm ci --omit=optional --ignore-scripts --no-audit --loglevel=error', { folder });
  });
}

/** @returns {void} */
export function build() {
  for (const { app, command, served } of BUILDS) {
    whenChanged(`dist/.${app}-built`, [app, 'shared', 'package-lock.json'], () => {
      console.error(`Building the ${app}.`);
      run(command, { folder: app, env: { NODE_ENV: 'production' } });
      if (served) compressFiles(join(ROOT, served));
    });
  }
}
