import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  IMAGE_WIDTHS,
  imageFileName,
  MAIN_WIDTH,
  ZOOM_WIDTH,
} from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import type { Config } from '../../platform/config/config.ts';
import type { ImageStore } from './image-store.ts';

export function imageFolder(config: Config): string {
  return join(config.dataDir, 'images');
}

/** The file that answers for a name. A small picture has no size for zooming, and an earlier release's no thumbnail. */
export function storedFileName(config: Config, name: string): string {
  const [thumbnail, small] = IMAGE_WIDTHS;
  const nearest = name.replace(`-${ZOOM_WIDTH}.`, `-${MAIN_WIDTH}.`).replace(`-${thumbnail}.`, `-${small}.`);
  return nearest === name || existsSync(join(imageFolder(config), name)) ? name : nearest;
}

/** Names files by their content, so that browsers may keep them for good. */
export function diskImageStore(config: Config): ImageStore {
  const folder = imageFolder(config);
  return {
    async save(sizes) {
      const hash = createHash('sha256')
        .update(Buffer.concat([...sizes.values()]))
        .digest('hex')
        .slice(0, 32);
      await mkdir(folder, { recursive: true });
      for (const [width, bytes] of sizes) {
        // Renamed into place, so that nobody is served half a file.
        const draft = join(folder, `${randomUUID()}.tmp`);
        await writeFile(draft, bytes, { flush: true });
        await rename(draft, join(folder, imageFileName(hash, width)));
      }
      return `/images/${imageFileName(hash, MAIN_WIDTH)}`;
    },
  };
}
