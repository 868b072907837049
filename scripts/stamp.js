import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './run.js';

const NOT_SOURCE = /^(node_modules|\..*|test|.*\.test\.tsx?)$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does the work unless the stamp file shows that it was done for the same inputs and Node.js major version.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
export function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest('hex');
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;

  rmSync(path, { force: true });
  work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}
