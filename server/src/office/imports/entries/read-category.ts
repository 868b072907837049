import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { readStamp } from '../own-format/stamp.ts';
import { joinList, splitLevels, splitList } from '../values/lists.ts';
import { cellLine, quoted } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { checkLine, plainLine } from './read-texts.ts';

/** More than this in one cell are not looked at. */
const MOST_PATHS = 200;

/** In a plain list, commas and slashes are often part of a name, so they only count where nothing else makes sense. */
function plainPaths(text: string, field: Field): string[][] {
  if (field === 'categoryPath' && !text.includes('>')) return [splitList(text, '/')];
  const pieces = text.split(/(?<!&#?\w{2,8})[,;|]/);
  return (pieces.every((piece) => piece.includes('>')) ? pieces : [text]).map(splitLevels);
}

function startsWith(path: string[], start: string[]): boolean {
  return start.every((name, level) => name === path[level]);
}

/** The first path in a cell. Shops also list the levels above a path as paths, and those are no loss. */
function pathIn(entry: Entry, field: Field): string[] {
  const text = cellLine(entry.cell(field));
  if (!text) return [];
  const paths = (entry.reading.format.pathsIn ?? plainPaths)(text, field)
    .slice(0, MOST_PATHS)
    .map((path) => path.map((name) => plainLine(entry, name)).filter(Boolean));
  const [first = [], ...others] = paths.filter(
    (path) =>
      path.length > 0 && !paths.some((other) => other.length > path.length && startsWith(other, path)),
  );
  const dropped = others.filter((path) => !startsWith(first, path)).map((path) => quoted(path.join(' > ')));
  if (dropped.length > 0)
    entry.warn(
      field,
      `A part has one category, so it is not also in ${dropped.slice(0, 5).join(', ')}${dropped[5] ? ' and others' : ''}.`,
    );
  return first;
}

function setCategory(entry: Entry, field: Field, path: string[]): void {
  if (!path.every((name) => checkLine(entry, 'category', name, field)) || !path[0]) return;
  // A bare name does not say where it belongs, so it must not pull a part out of the owner's tree.
  if (field === 'category' && path.length === 1 && !entry.reading.format.hasCategoryTree) {
    entry.values.category = path[0];
    return;
  }
  if (path.length > LIMITS.categoryLevels)
    entry.warn(field, `The category has ${path.length} levels. The last ${LIMITS.categoryLevels} are kept.`);
  entry.values.categoryPath = joinList(path.slice(-LIMITS.categoryLevels), '>');
}

/** The shop's own export has the name and the path. Where they disagree, the one that was edited counts. */
function readExported(entry: Entry): void {
  const name = cellLine(entry.cell('category'));
  const text = cellLine(entry.cell('categoryPath'));
  const path = splitList(text, '>').filter(Boolean);
  const agree = !name || name === path.at(-1);
  const stamp = agree ? undefined : readStamp(entry.item.stamp ?? '');
  if (!agree && (!text || stamp?.had('categoryPath', text))) {
    setCategory(entry, 'category', [name]);
    return;
  }
  if (!agree && !stamp?.had('category', name))
    entry.warn('category', `The category's path does not end in ${quoted(name)}. The path is used.`);
  setCategory(entry, 'categoryPath', path);
}

/** Where a file has both a path and a category, the path gives the levels above the category. */
export function readCategory(entry: Entry): void {
  if (entry.reading.format.verbatim) {
    readExported(entry);
    return;
  }
  const [above, own] = [pathIn(entry, 'categoryPath'), pathIn(entry, 'category')];
  const repeated = above.findIndex((name) => fold(name) === fold(own[0] ?? ''));
  if (own.length === 0) setCategory(entry, 'categoryPath', above);
  else setCategory(entry, 'category', [...(repeated < 0 ? above : above.slice(0, repeated)), ...own]);
}
