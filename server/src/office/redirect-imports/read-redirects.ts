import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { Unreadable } from '../imports/files/unreadable.ts';
import type { ListFile } from '../list-imports/list-report.ts';

export interface WrittenRedirect {
  row: number;
  from: string;
  to: string;
}

const FROM = /^(redirect)?(from|old|source|origin(al)?|request)(url|path|address|link)?$|^(path|url)$/;
const TO = /^(redirect)?(to|new|target|destination)(url|path|address|link)?$/;
const LOOKS_LIKE_ADDRESS = /^(\/|https?:\/\/|www\.)|^\S+\.(html?|php)\b|^[^\s/]*\p{L}[^\s/]*\/\S+$/iu;

interface Layout {
  /** The index of the first row of redirects. */
  first: number;
  from: number;
  to: number;
}

function layoutAt(cells: string[], index: number): Layout | undefined {
  const addresses = cells.flatMap((cell, column) => (LOOKS_LIKE_ADDRESS.test(cell) ? column : []));
  const named = (name: RegExp): number =>
    cells.findIndex((cell, column) => !addresses.includes(column) && name.test(keyOf(cell)));
  if (named(FROM) >= 0 && named(TO) >= 0) return { first: index + 1, from: named(FROM), to: named(TO) };
  // Without known names, only a narrow file is taken, because an export of parts has links too.
  const [from, to] = addresses;
  const isPlain = from !== undefined && to !== undefined && cells.filter(Boolean).length <= 4;
  return isPlain ? { first: index, from, to } : undefined;
}

/** Finds the two columns by their names, or else takes the first two that hold addresses. */
export function readRedirects({ rows }: ListFile): WrittenRedirect[] {
  const layout = rows
    .slice(0, IMPORT_LIMITS.headerRow)
    .map(({ cells }, index) => layoutAt(cells, index))
    .find(Boolean);
  if (!layout)
    throw new Unreadable(
      'This is not a list of redirects. It needs two columns, "Redirect from" and "Redirect to", with an old and a new address in each row.',
    );
  const written = rows.map(({ row, cells }) => ({
    row,
    from: cells[layout.from] ?? '',
    to: cells[layout.to] ?? '',
  }));
  // Above the first whole row of a file without names, an address may lack its target.
  return written.filter(({ from }, index) => index >= layout.first || from.startsWith('/'));
}
