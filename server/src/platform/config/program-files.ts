import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from server/src/platform/config in development, and from the bundle in dist/server otherwise.
const here = dirname(fileURLToPath(import.meta.url));
const fromSource = import.meta.url.endsWith('.ts');

export const DIST = fromSource ? join(here, '../../../../dist') : join(here, '..');
export const COMMAND_LINE = fromSource ? join(here, '../../cli.ts') : join(here, 'cli.js');
