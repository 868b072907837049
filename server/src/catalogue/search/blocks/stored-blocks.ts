import { promisify } from 'node:util';
import { Deserializer, Serializer } from 'node:v8';
import { constants, gunzip, gzip } from 'node:zlib';
import type { Database } from '../../../platform/database/tables.ts';
import { type Block, emptyBlock, FORMAT } from './block.ts';
import { blocksUpTo, differingIds, highestId, readStamp, stampOf } from './stamps.ts';
import { updateBlock } from './update-block.ts';

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    /** Copies of the search index's blocks, which make a start quick. Any row may be deleted at any time. */
    index_blocks: { number: number; stamp: string; data: Buffer };
  }
}

/** A smaller catalogue is indexed in a moment, and nothing is stored for it. */
export const FEWEST_STORED = 1000;
const LARGEST_CHUNK = 2 ** 26;

/** The gzip format has a checksum, by which a damaged copy is noticed. */
function pack(block: Block): Promise<Buffer> {
  // Unlike `v8.serialize`, this gives the loaded arrays memory of their own, so the bytes that were read can be freed.
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue({ format: FORMAT, block });
  return promisify(gzip)(serializer.releaseBuffer(), { level: constants.Z_BEST_SPEED, chunkSize: 2 ** 20 });
}

async function unpack(data: Buffer): Promise<Block | undefined> {
  // A gzip file ends with its unpacked size. One chunk of that size spares a copy, and turns of the event loop.
  const chunkSize = Math.min(data.readUInt32LE(data.length - 4) + constants.Z_MIN_CHUNK, LARGEST_CHUNK);
  const deserializer = new Deserializer(await promisify(gunzip)(data, { chunkSize }));
  deserializer.readHeader();
  const { format, block } = deserializer.readValue();
  return format === FORMAT ? block : undefined;
}

export async function storedStamps(db: Database): Promise<Map<number, string>> {
  const rows = await db.selectFrom('index_blocks').select(['number', 'stamp']).execute();
  return new Map(rows.map(({ number, stamp }) => [number, stamp]));
}

export async function storeBlock(db: Database, block: Block): Promise<void> {
  const row = { number: block.number, stamp: stampOf(block), data: await pack(block) };
  await db
    .insertInto('index_blocks')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('number')
        .doUpdateSet(({ ref }) => ({ stamp: ref('excluded.stamp'), data: ref('excluded.data') })),
    )
    .execute();
}

interface Loaded {
  block: Block;
  /** Whether the stored copy was missing or could not be read. */
  isBuilt: boolean;
}

/**
 * The stored copy with the changes since or, without a copy that can be read, a block made from the parts alone. The
 * parts are read from `source`.
 */
export async function loadBlock(db: Database, number: number, source = db): Promise<Loaded> {
  const row = await db
    .selectFrom('index_blocks')
    .select('data')
    .where('number', '=', number)
    .executeTakeFirst();
  const stored = row && (await unpack(row.data).catch(() => undefined));
  const block = stored?.number === number ? stored : emptyBlock(number);
  const isCurrent = block === stored && stampOf(block) === (await readStamp(source, number));
  if (!isCurrent) await updateBlock(source, block, await differingIds(source, block));
  return { block, isBuilt: block !== stored };
}

/** Brings the stored blocks up to date, with one in memory at a time. It is for a writer that has no index. */
export async function storeBlocks(db: Database): Promise<void> {
  const highest = await highestId(db);
  if (highest < FEWEST_STORED) return;
  const stamps = await storedStamps(db);
  for (const number of blocksUpTo(highest)) {
    if (stamps.get(number) === (await readStamp(db, number))) continue;
    await storeBlock(db, (await loadBlock(db, number)).block);
  }
}
