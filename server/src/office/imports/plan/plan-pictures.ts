import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { noteColumn } from '../columns/table.ts';
import type { Values } from '../entries/entry.ts';
import { type PartInCells, pictureCells } from '../own-format/cells.ts';
import { differences, PICTURE_KEYS } from './changes.ts';
import type { Group } from './group-entries.ts';

/** A part's pictures as a row changes them. */
export class Pictures {
  readonly #values: Values;
  readonly #part: PartInCells | undefined;
  readonly #listed: PartImage[];
  /** The row's addresses that the part has no copy of. */
  readonly #uncopied: string[];

  /** In `values`, a link whose copy the part holds becomes that copy, so that it does not count as a change. */
  constructor(
    values: Values,
    listed: PartImage[],
    part: PartInCells | undefined,
    copies: Map<string, string>,
  ) {
    const held = (link: string): string =>
      part?.images.find(({ url }) => url === copies.get(link))?.url ?? link;
    this.#values = values;
    this.#part = part;
    this.#listed = listed.map(({ url, alt }) => ({ url: held(url), alt }));
    this.#uncopied = listed.flatMap(({ url }) => (held(url) === url ? url : []));
    const cells = pictureCells(this.#listed);
    for (const key of PICTURE_KEYS) if (values[key]) values[key] = cells[key];
  }

  /** In the shop's own export, a blank cell keeps the first picture or the others. */
  #exportedOrder(stored: string[]): string[] {
    const { img, images } = this.#values;
    return [img ?? stored[0] ?? '', ...(images?.split(' ') ?? stored.slice(1))];
  }

  /** Any other file replaces the list only with a whole one that has something new, since the owner may have added to it. */
  #listedOrder(stored: string[]): string[] {
    const listed = this.#listed.map(({ url }) => url);
    if (listed.every((url) => !url || stored.includes(url))) return stored;
    if (listed.length > 1 && listed.every(Boolean)) return listed;
    return [...listed.map((url, place) => url || (stored[place] ?? '')), ...stored.slice(listed.length)];
  }

  /** A picture without an alt text keeps its own. */
  #merged(stored: PartImage[], isExport: boolean): PartImage[] {
    const { alts } = this.#values;
    const held = stored.map(({ url }) => url);
    const urls = new Set((isExport ? this.#exportedOrder(held) : this.#listedOrder(held)).filter(Boolean));
    const listed = alts ? this.#listed : [];
    const altOf = (url: string, place: number): string | undefined =>
      listed.find((each, at) => each.alt && (each.url ? each.url === url : at === place))?.alt ??
      stored.find((each) => each.url === url)?.alt;
    return [...urls].slice(0, LIMITS.partImages).map((url, place) => ({ url, alt: altOf(url, place) ?? '' }));
  }

  /** Takes the pictures out of `values`. Gives the part's new list if it changes, and the row's addresses in use. */
  settle(isExport = false): { changed: PartImage[] | undefined; inUse: string[] } {
    const stored = this.#part?.images ?? [];
    const said = PICTURE_KEYS.filter((key) => this.#values[key]).map((key) => [key, this.#values[key]]);
    const mayChange = Object.keys(differences(Object.fromEntries(said), this.#part)).length > 0;
    const merged = mayChange ? this.#merged(stored, isExport) : stored;
    for (const key of PICTURE_KEYS) delete this.#values[key];
    const isSame =
      merged === stored || JSON.stringify(pictureCells(merged)) === JSON.stringify(pictureCells(stored));
    return {
      changed: isSame ? undefined : merged,
      inUse: this.#uncopied.filter((link) => merged.some(({ url }) => url === link)),
    };
  }
}

/** An export holds the addresses of a shop's own pictures, and not their files. */
export function noteStrangePictures(groups: Group[]): void {
  const entry = groups.find(({ part, entries }) => !part && entries[0]?.values.img?.startsWith('/images/'))
    ?.entries[0];
  const column = entry?.reading.chosen.get('img')?.[0];
  if (entry && column)
    noteColumn(
      entry.reading.table,
      column,
      'Pictures under /images/ are files of the shop that made this export. If that is another shop, copy its images folder too.',
    );
}
