import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The bundle is in dist/server and this source in server/src/platform/config. Neither depends on the working folder.
const here = dirname(fileURLToPath(import.meta.url));
const fromSource = import.meta.url.endsWith('.ts');

export const DIST = fromSource ? join(here, '../../../../dist') : join(here, '..');
export const COMMAND_LINE = fromSource ? join(here, '../../cli.ts') : join(here, 'cli.js');
