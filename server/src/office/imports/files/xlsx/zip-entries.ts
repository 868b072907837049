import { createInflateRaw } from 'node:zlib';

// The zip library either unpacks a file whole, or finds its end by a search that packed bytes can mislead.

export interface ZipEntry {
  name: string;
  /** What the zip says that it unpacks to, which may be a lie. */
  declaredSize: number;
  chunks(): AsyncIterable<Buffer> | Buffer[];
}

const END_OF_DIRECTORY = 'PK\x05\x06';
const ENTRY = 0x02014b50;
const ENCRYPTED = 1;
const STORED = 0;
/** A size or offset with this value is given in full in the entry's extra field 1. */
const SEE_ZIP64 = 0xffffffff;
const CHUNK_BYTES = 2 ** 16;

function wideValues(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const length = Math.floor(extra.readUInt16LE(at + 2) / 8);
    return Array.from({ length }, (_, place) => Number(extra.readBigUInt64LE(at + 4 + 8 * place)));
  }
  return [];
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error('The zip has no directory');
  const start = zip.readUInt32LE(end + 16);
  return start === SEE_ZIP64
    ? Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(end - 12)) + 48))
    : start;
}

function unpacked(packed: Buffer, method: number): AsyncIterable<Buffer> | Buffer[] {
  if (method !== STORED && packed.length > 0) return createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed);
  const length = Math.ceil(packed.length / CHUNK_BYTES);
  return Array.from({ length }, (_, place) =>
    packed.subarray(place * CHUNK_BYTES, (place + 1) * CHUNK_BYTES),
  );
}

/** The files in a zip, which are unpacked a chunk at a time. A damaged zip throws, here or when a file is read. */
export function zipEntries(zip: Buffer): ZipEntry[] {
  const entries: ZipEntry[] = [];
  for (let at = directoryStart(zip); zip.readUInt32LE(at) === ENTRY; ) {
    if (zip.readUInt16LE(at + 8) & ENCRYPTED) throw new Error('The zip is encrypted');
    const method = zip.readUInt16LE(at + 10);
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const wide = wideValues(zip.subarray(nameEnd, extraEnd));
    const [declaredSize = 0, packedSize = 0, header = 0] = [24, 20, 42]
      .map((field) => zip.readUInt32LE(at + field))
      .map((value) => (value === SEE_ZIP64 ? wide.shift() : value));
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: zip.toString('utf8', at + 46, nameEnd),
      declaredSize,
      chunks: () => unpacked(zip.subarray(start, start + packedSize), method),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}
