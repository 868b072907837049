import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The release that the targets "in the same run" refer to. */
export const FIRST_RELEASE = 'f9daf70';

/**
 * The command line of an earlier commit, for `startProcess` and `command`. The first call installs and builds it, which
 * takes some minutes.
 */
export function earlierRelease(commit: string = FIRST_RELEASE): string {
  const folder = join(ROOT, '.releases', commit);
  if (!existsSync(folder)) {
    const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  }
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, stdio: 'inherit' });
  return join(folder, 'dist/server/cli.js');
}
