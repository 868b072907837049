import { hash } from 'node:crypto';
import { imageFileName, MAIN_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LRUCache } from 'lru-cache';
import { bytesOf, type FileStore } from '../../platform/files/file-store.ts';
import type { ImageStore } from './image-store.ts';

export interface Picture {
  bytes: Buffer;
  modified: Date;
}

const KEPT_BYTES = 32 * 1024 * 1024;

/** Names files by their content, so that browsers may keep them for good. */
export function ownImageStore(files: FileStore): ImageStore {
  return {
    async save(sizes) {
      const name = hash('sha256', Buffer.concat([...sizes.values()]), 'hex').slice(0, 32);
      for (const [width, bytes] of sizes) await files.write(`images/${imageFileName(name, width)}`, [bytes]);
      return `/images/${imageFileName(name, MAIN_WIDTH)}`;
    },
  };
}

const kept = new WeakMap<FileStore, LRUCache<string, Picture>>();

/**
 * A stored picture by its file's name, or undefined. The latest are kept in memory, and are never out of date,
 * because a name always means the same bytes. Requests for one picture share one read.
 */
export function readPicture(files: FileStore, name: string): Promise<Picture | undefined> {
  const pictures =
    kept.get(files) ??
    new LRUCache<string, Picture>({
      maxSize: KEPT_BYTES,
      sizeCalculation: ({ bytes }) => bytes.length || 1,
      ignoreFetchAbort: true,
      async fetchMethod(wanted) {
        const file = await files.open(`images/${wanted}`);
        return file && { bytes: await bytesOf(file), modified: file.modified };
      },
    });
  kept.set(files, pictures);
  return pictures.fetch(name);
}
