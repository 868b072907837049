import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Column, Row } from '../columns/table.ts';
import { type Reading, textAt } from './format.ts';
import { altsIn } from './listed-pictures.ts';

/** The base picture and then the gallery, without the pictures that the product's page does not show. */
export function magentoPictures({ chosen, extras }: Reading, row: Row): PartImage[] {
  const pathsIn = (column: Column | undefined): string[] =>
    textAt(row, column)
      .split(/\s*,\s*/)
      .filter((path) => path && path !== 'no_selection');
  const gallery = (chosen.get('images') ?? []).flatMap(pathsIn);
  const labels = altsIn(textAt(row, extras.labels), gallery.length);
  const unshown = pathsIn(extras.unshown);
  return [
    ...pathsIn(chosen.get('img')?.[0]).map((url) => ({ url, alt: textAt(row, chosen.get('alts')?.[0]) })),
    ...gallery.flatMap((url, place) => (unshown.includes(url) ? [] : { url, alt: labels[place] ?? '' })),
  ];
}
