import type { Command } from 'commander';

/** The commands for looking after a shop. Each loads only its own code. */
export function addOperations(program: Command): void {
  program
    .command('admin')
    .description('create an admin, or make an account one and reset its password')
    .argument('<email>')
    .option('--name <name>', "a new admin's name")
    .option('--password <password>', 'without it, a random password is made and printed')
    .action(async (email, options) => (await import('./admin.ts')).admin(email, options));

  program
    .command('backup')
    .description('write the database and images to one verified file, while the shop runs')
    .argument('[file]', 'a new .tar.gz file; by default in the backups folder of DATA_DIR')
    .option('--daily', 'name it as a daily backup, and keep only the last seven of those')
    .action(async (file, options) => (await import('./backup.ts')).backup(file, options));

  program
    .command('restore')
    .description('check a backup and make it the shop, on either database; the shop must be stopped')
    .argument('<file>')
    .option('--force', 'replace the shop that is there')
    .action(async (file, options) => (await import('./restore.ts')).restore(file, options));

  program
    .command('move-to-postgres')
    .description('copy a stopped SQLite shop into PostgreSQL')
    .argument('[url]', 'by default DATABASE_URL')
    .option('--force', 'replace the shop that is there')
    .action(async (url, options) => (await import('./move-to-postgres.ts')).moveToPostgres(url, options));
}
