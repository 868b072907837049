import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { PresentPath } from '../../../catalogue/categories/former-names.ts';
import type { Values } from '../entries/entry.ts';
import { joinList, splitList } from '../values/lists.ts';
import type { Group } from './group-entries.ts';

/** Gives a new part's bare category the path that other rows have for it, so that the order of rows does not matter. */
export function completePaths(groups: Group[]): void {
  const written = new Set(
    groups.flatMap(({ entries }) => entries.flatMap(({ values }) => values.categoryPath ?? [])),
  );
  const byName = new Map<string, string | undefined>();
  for (const path of written) {
    const name = fold(splitList(path, '>').at(-1) ?? '');
    byName.set(name, byName.has(name) ? undefined : path);
  }
  if (byName.size === 0) return;
  for (const { values } of groups.flatMap(({ part, entries }) => (part ? [] : entries))) {
    const path = values.category && byName.get(fold(values.category));
    if (path) setPath(values, path);
  }
}

function setPath(values: Values, path: string): void {
  values.categoryPath = path;
  delete values.category;
}

/** A file that still has a category's old name or place must not undo the owner's rename, move or merge. */
export function followRenames(values: Values, presentPath: PresentPath): void {
  const wanted = values.categoryPath ? splitList(values.categoryPath, '>') : values.category;
  const path = wanted && presentPath(wanted);
  if (path) setPath(values, joinList(path, '>'));
}
