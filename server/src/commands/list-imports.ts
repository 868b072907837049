import {
  LIST_LIMITS,
  LIST_TOO_LARGE,
  type ListOptions,
  type ListReport,
} from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { buildApp } from '../app.ts';
import { importCustomers } from '../office/customer-imports/import-customers.ts';
import { reportOf } from '../office/list-imports/list-report.ts';
import { readList } from '../office/list-imports/read-list.ts';
import { importRedirects } from '../office/redirect-imports/import-redirects.ts';
import { openShop } from '../open-shop.ts';
import { readConfig } from '../read-config.ts';
import { siteServedBy } from '../site/redirects/live-pages.ts';
import { readInput } from './read-input.ts';

const IMPORTS = { customers: importCustomers, redirects: importRedirects };

type Options = Partial<ListOptions> & { json?: boolean };

function textOf({ applied, counts, notes, encoding, rows }: ListReport): string {
  return [
    ...rows
      .filter(({ note }) => note)
      .map(
        ({ row, outcome, title, note }) =>
          `Row ${row}${outcome === 'refuse' ? ' is refused' : ''} (${title}): ${note}`,
      ),
    ...notes,
    ...(encoding ? [`Read as ${encoding.name}. If names look wrong, choose another with --encoding.`] : []),
    `${counts.create} new, ${counts.update} changed, ${counts.unchanged} unchanged, ${counts.refuse} refused.`,
    applied ? 'Applied.' : 'This is a preview: add --apply to import.',
  ].join('\n');
}

export async function importList(kind: keyof typeof IMPORTS, path: string, options: Options): Promise<void> {
  const { apply = false, encoding, json } = options;
  const file = await readList(await readInput(path, LIST_LIMITS.fileBytes, LIST_TOO_LARGE), encoding);
  const shop = await openShop(readConfig(process.env));
  // The app does not listen. It is only asked which addresses have a page.
  const app = await buildApp(shop);
  try {
    await app.ready();
    const outcome = await IMPORTS[kind](siteServedBy(app, shop), file, apply);
    const report = reportOf(file, outcome, apply, Number.POSITIVE_INFINITY);
    console.log(json ? JSON.stringify(report, null, 2) : textOf(report));
  } finally {
    await app.close();
    await shop.db.destroy();
  }
}
