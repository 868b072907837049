import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { type Column, columnWithKey, type Row, type Table } from '../columns/table.ts';
import type { Warning } from './format.ts';

// What the exports of other shops have in common.

/** Where shops file a product that has no category, in the languages that we know. */
const NO_CATEGORY =
  /^(uncategori[sz]ed|default category|root( catalog| category)?|home|unkategorisiert|startseite|non classe|accueil|sin categori(zar|a)|inicio|senza categoria|sem categoria|geen categorie|ongecategoriseerd|bez kategorii|strona glowna|nezarazene|okategoriserad|без категории|未分類)$/;

const NO_PARTS: [kind: RegExp, what: string][] = [
  [/gift.?card/, 'A gift card'],
  [/^grouped/, 'A group of other products'],
  [/^bundle/, 'A bundle of other products'],
  [/^external/, 'A link to another shop'],
];

/** Finds each column by its keys, best first. */
export function columnsByKeys<Role extends string>(
  table: Table,
  keys: Record<Role, string>,
): Partial<Record<Role, Column>> {
  const found = Object.entries<string>(keys).map(([role, list]) => [role, columnWithKey(table, list)]);
  return Object.fromEntries(found.filter(([, column]) => column));
}

/** Takes off the root under which a shop files everything, and with it the paths that mean no category. */
export function withoutRoots(paths: string[][]): string[][] {
  return paths.map((path) => (NO_CATEGORY.test(fold(path[0] ?? '')) ? path.slice(1) : path));
}

/** A family is known by its name, so products that share a title are told apart by their handles. */
export function familyNames(titles: Map<string, string>): Map<string, string> {
  const uses = new Map<string, number>();
  for (const title of titles.values())
    uses.set(title.toLowerCase(), (uses.get(title.toLowerCase()) ?? 0) + 1);
  return new Map(
    [...titles].map(([handle, title]) => [
      handle,
      uses.get(title.toLowerCase()) === 1 ? title : `${title} (${handle})`,
    ]),
  );
}

/** True, with a note, for a kind of product that is not a part. */
export function leavesOut(table: Table, row: Row, column: Column | undefined, kind: string): boolean {
  const what = NO_PARTS.find(([pattern]) => pattern.test(kind))?.[1];
  if (what)
    table.notes.push({
      row: row.number,
      column: column?.name ?? '',
      message: `${what} is not a part, and is left out.`,
    });
  return what !== undefined;
}

export function warningIf(condition: unknown, column: Column | undefined, message: string): Warning[] {
  return condition ? [{ column: column?.name ?? '', message }] : [];
}

export function downloadWarning(kind: string, column: Column | undefined): Warning[] {
  return warningIf(
    /downloadable|virtual/.test(kind),
    column,
    'A download or a service arrives as an ordinary part.',
  );
}
