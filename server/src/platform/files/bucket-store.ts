import { hash } from 'node:crypto';
import { S3mini, S3ServiceError, type UploadPart } from 's3mini';
import { type BucketConfig, bucketAddress } from './bucket-config.ts';
import { BucketError } from './bucket-error.ts';
import { bucketFetch } from './bucket-requests.ts';
import type { Chunks, FileStore, ListedFile, OpenFile, Watch } from './file-store.ts';

/** Files are sent and fetched in parts of this size. S3 joins up to 10,000, so a file can have 80 GB. */
export const PART_BYTES = 8 * 1024 * 1024;

/** Each part is full but the last, which may be empty. */
async function* partsOf(chunks: Chunks): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (let chunk of chunks) {
    while (size + chunk.length >= PART_BYTES) {
      yield Buffer.concat([...held, chunk], PART_BYTES);
      chunk = chunk.subarray(PART_BYTES - size);
      held = [];
      size = 0;
    }
    held.push(chunk);
    size += chunk.length;
  }
  yield Buffer.concat(held);
}

/** With this header the store refuses bytes that changed on the way. */
function checked(bytes: Buffer): Record<string, string> {
  return { 'content-md5': hash('md5', bytes, 'base64') };
}

function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceError ? error.status : undefined;
}

function unlessAbsent(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}

/** The library is given the keys and the region, and has no code that looks for them anywhere else. */
export function bucketStore(bucket: BucketConfig, watch?: Watch): FileStore {
  const { name, prefix, region, accessKeyId, secretAccessKey } = bucket;
  const endpoint = bucketAddress(bucket);
  const s3 = new S3mini({
    endpoint,
    region,
    accessKeyId,
    secretAccessKey,
    fetch: bucketFetch(bucket, watch),
  });

  const partAt = (key: string, start: number): Promise<Response> =>
    s3.getObjectRaw(key, false, start, start + PART_BYTES);

  async function* chunksFrom(key: string, first: Response, size: number): AsyncGenerator<Buffer> {
    for (let start = 0; start < size; ) {
      const part = start === 0 ? first : await partAt(key, start).catch(unlessAbsent);
      const bytes = Buffer.from((await part?.arrayBuffer()) ?? new ArrayBuffer(0));
      if (bytes.length === 0 || part?.headers.get('etag') !== first.headers.get('etag'))
        throw new BucketError(bucket, `changed ${key} while it was being read.`, true);
      start += bytes.length;
      yield bytes;
    }
  }

  async function open(key: string): Promise<OpenFile | undefined> {
    // An empty file has no first byte to give, so the store refuses the range.
    const first = await partAt(key, 0).catch((error: unknown) =>
      statusOf(error) === 416 ? s3.getObjectRaw(key) : unlessAbsent(error),
    );
    if (!first) return undefined;
    const { headers } = first;
    const size = Number(headers.get('content-range')?.split('/')[1] ?? headers.get('content-length'));
    return {
      size,
      modified: new Date(headers.get('last-modified') ?? 0),
      chunks: chunksFrom(key, first, size),
    };
  }

  async function write(key: string, chunks: Chunks): Promise<void> {
    const type = key.endsWith('.webp') ? 'image/webp' : 'application/octet-stream';
    const sent: UploadPart[] = [];
    let id: string | undefined;
    try {
      for await (const part of partsOf(chunks)) {
        if (!id && part.length < PART_BYTES) await s3.putObject(key, part, type, undefined, checked(part));
        else if (part.length > 0) {
          id ??= await s3.getMultipartUploadId(key, type);
          sent.push(await s3.uploadPart(key, id, part, sent.length + 1, {}, undefined, checked(part)));
        }
      }
      if (id) await s3.completeMultipartUpload(key, id, sent);
    } catch (error) {
      if (id) await s3.abortMultipartUpload(key, id).catch(() => undefined);
      throw error;
    }
  }

  async function list(folder: string): Promise<ListedFile[]> {
    const objects = await s3.listObjects('/', folder);
    if (!objects) throw new BucketError(bucket, 'cannot be listed. Check S3_ENDPOINT and S3_PATH_STYLE.');
    return objects
      .map(({ Key, Size, LastModified }) => ({
        name: Key.slice(folder.length),
        size: Size,
        modified: LastModified,
      }))
      .filter((file) => /^[^/]+$/.test(file.name));
  }

  return {
    placeOf: (key) => `s3://${name}/${prefix}${key}`,
    open: (key) => open(prefix + key),
    write: (key, chunks) => write(prefix + key, chunks),
    remove: async (key) => void (await s3.deleteObject(prefix + key).catch(unlessAbsent)),
    list: (folder) => list(`${prefix}${folder}/`),
  };
}
