import { ENCODINGS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { type Command, Option } from 'commander';

const LISTS = [
  ['redirects', 'preview a file of old and new addresses, and apply it'],
  ['customers', "preview Shopify's or WooCommerce's export of customers, and apply it"],
] as const;

/** The commands that bring in what another shop had, besides its parts. Each loads only its own code. */
export function addMovingIn(program: Command): void {
  program
    .command('copy-pictures')
    .description('copy every picture that loads from another site into the shop, and wait for the end')
    .action(async () => (await import('./copy-pictures.ts')).copyAllPictures());

  for (const [kind, description] of LISTS) {
    program
      .command(`import-${kind}`)
      .description(description)
      .argument('<file>')
      .option('--apply', 'make the changes; without it, only preview them')
      .addOption(
        new Option('--encoding <name>', 'for text whose encoding is detected wrongly').choices(
          Object.keys(ENCODINGS),
        ),
      )
      .option('--json', 'print every row as JSON')
      .action(async (file, options) => (await import('./list-imports.ts')).importList(kind, file, options));
  }
}
