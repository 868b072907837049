import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';
import { build, INSTALLING, install, noteInstalled } from './setup.js';

// npm runs this after an install in the checkout, before it packs, and when it installs from git.
if (!process.env[INSTALLING]) {
  const hasTools = existsSync(join(ROOT, 'node_modules', '@tailwindcss', 'vite'));
  if (hasTools && ['install', 'ci'].includes(process.env.npm_command ?? '')) noteInstalled();
  install();
  build();
}
