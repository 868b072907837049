#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import root from '../../package.json' with { type: 'json' };
import { start } from './commands/start.ts';
import { OperatorError } from './config/operator-error.ts';

if (existsSync('.env')) process.loadEnvFile('.env');

const program = new Command('motorcycle-parts')
  .description('An online shop for motorcycle spare parts. Settings come from the environment or .env.')
  .version(root.version);

program.command('start').description('run the shop: storefront, back office and API').action(start);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
