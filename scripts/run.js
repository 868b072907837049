import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// These settings of an outer npm command would send a nested one to the wrong place.
const OUTER_NPM_SETTINGS = /^npm_config_(global|prefix|location|omit|dry_run)$/i;

/** @returns {NodeJS.ProcessEnv} */
export function toolEnvironment() {
  const kept = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTINGS.test(name));
  return {
    ...Object.fromEntries(kept),
    PATH: join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH,
    ASTRO_TELEMETRY_DISABLED: '1',
  };
}

/**
 * Runs a tool and ends this process if it fails. Its output goes to stderr by default, which leaves
 * stdout to the shop's own command.
 * @param {string} command
 * @param {{ folder?: string, env?: NodeJS.ProcessEnv, stdout?: 1 | 2 }} [options]
 * @returns {void}
 */
export function run(command, { folder = '.', env = {}, stdout = 2 } = {}) {
  const { status } = spawnSync(command, {
    cwd: join(ROOT, folder),
    env: { ...toolEnvironment(), ...env },
    shell: true,
    stdio: ['ignore', stdout, 2],
  });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}
