import type { SheetPicture } from '@motorcycle-parts/shared/office/diagram-imports/diagram-import-schemas';
import { isWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import { copiesOf, linkKey } from '../../catalogue/picture-copies/queue-copies.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import type { Shop } from '../../platform/shop.ts';

function linkIn(written: string): string | undefined {
  const link = written.replace(/^\/\/|^(?=www\.)/, 'https://').replaceAll(' ', '%20');
  return isWebAddress(link) ? link : undefined;
}

function fileKey(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/^.*[\\/]/, '');
}

export type FoundPicture = Omit<SheetPicture, 'name'> & { isLink?: boolean };

/** Finds what a sheet's cell means: a chosen file, whatever its folder, capitals or ending, or a link or its copy. */
export async function pictureFinder(
  db: Database,
  cells: string[],
  chosen: SheetPicture[],
): Promise<(written: string) => FoundPicture | undefined> {
  const copies = await copiesOf(
    db,
    cells.flatMap((cell) => linkIn(cell) ?? []),
  );
  const files = chosen.filter(({ name }) => !linkIn(name));
  const byName = new Map([
    ...files.map((file) => [fileKey(file.name).replace(/\.\w+$/, ''), file] as const),
    ...files.map((file) => [fileKey(file.name), file] as const),
  ]);
  // Two folders may each have a 1.png, and the browser does not say which was chosen.
  const paths = new Set(cells.filter((cell) => !linkIn(cell)).map((cell) => cell.toLowerCase()));
  const keys = [...paths].map(fileKey);
  return (written) => {
    const link = linkIn(written);
    const key = fileKey(written);
    if (!link) return keys.indexOf(key) === keys.lastIndexOf(key) ? byName.get(key) : undefined;
    return (
      chosen.find(({ name }) => name === link) ?? { url: copies.get(link) ?? link, isLink: !copies.has(link) }
    );
  };
}

/** Fetches a link as the copying of parts' pictures does, and records the copy so that later imports use it. */
export async function copyPicture(shop: Shop, link: string): Promise<Required<SheetPicture>> {
  const { pictureFetcher } = await import('../../catalogue/picture-copies/fetch-picture.ts');
  const { prepareImage } = await import('../../catalogue/images/prepare-image.ts');
  const { default: sharp } = await import('sharp');
  const fetcher = pictureFetcher(shop.config.privatePictureAddresses);
  const bytes = await fetcher.fetch(link, shop.hangUp).finally(() => fetcher.close());
  const url = await shop.images.save(await prepareImage(bytes));
  const time = now();
  await shop.db
    .insertInto('picture_copies')
    .values({ link_key: linkKey(link), link, copy: url, status: 'copied', due_at: time, changed_at: time })
    .onConflict((row) => row.column('link_key').doNothing())
    .execute();
  const { width, height } = (await sharp(bytes).metadata()).autoOrient;
  return { name: link, url, width, height };
}
