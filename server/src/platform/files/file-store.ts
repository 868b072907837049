import { createHash } from 'node:crypto';
import type { Log } from '../config/log.ts';

export type Folder = 'images' | 'imports' | 'backups';
export type FileKey = `${Folder}/${string}`;
export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface OpenFile {
  size: number;
  modified: Date;
  /** Can be read once. */
  chunks: Chunks;
}

export interface ListedFile {
  name: string;
  size: number;
  modified: Date;
}

/** The files that outlast a request, in the data folder or in a bucket. Both have the same layout. */
export interface FileStore {
  /** The file's path or `s3://` address, for messages. */
  placeOf(key: FileKey): string;
  /** Undefined if there is no such file. */
  open(key: FileKey): Promise<OpenFile | undefined>;
  /** Nobody can read the file until all of it is stored. */
  write(key: FileKey, chunks: Chunks): Promise<void>;
  /** Does nothing if there is no such file. */
  remove(key: FileKey): Promise<void>;
  list(folder: Folder): Promise<ListedFile[]>;
}

declare module '../shop.ts' {
  interface Shop {
    files: FileStore;
  }
}

/** For a store in a running shop: where an outage is reported, and what ends its calls. */
export interface Watch {
  log: Log;
  hangUp: AbortSignal;
}

export async function bytesOf({ size, chunks }: OpenFile): Promise<Buffer> {
  const bytes = Buffer.alloc(size);
  let filled = 0;
  for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  return bytes;
}

/** Undefined if there is no such file. */
export async function readStored(files: FileStore, key: FileKey): Promise<Buffer | undefined> {
  const file = await files.open(key);
  return file && bytesOf(file);
}

export async function checksumOf(chunks: Chunks): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}
