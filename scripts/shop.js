import { build, install } from './setup.js';

install();
build();
// In this process, so that signals reach the shop itself.
await import(new URL('../dist/server/cli.js', import.meta.url).href);
