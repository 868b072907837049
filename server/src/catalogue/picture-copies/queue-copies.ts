import { sql } from 'kysely';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { now } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Shop } from '../../platform/shop.ts';
import { linksOf, partPictures, type Use } from './linked-pictures.ts';

const BATCH = 500;
const IMGBB = /^https:\/\/([\w-]+\.)*ibb\.co\//;

/** A link that has failed is tried again, and one that has its copy needs only to be swapped. */
const ASK_AGAIN = sql`(link_key) do update set
  status = case picture_copies.status when 'failed' then 'waiting' else 'fetched' end,
  attempts = 0, due_at = excluded.due_at, changed_at = excluded.changed_at
  where picture_copies.status in ('failed', 'copied')`;

export function linkKey(link: string): string {
  return digestOf(link);
}

async function queue(db: Database, uses: Use[]): Promise<void> {
  const keyed = uses.map((use) => ({ ...use, link_key: linkKey(use.link) }));
  // The parts go in first, so that a copy is never finished before they are known.
  await insertRows(
    db,
    'picture_uses',
    keyed.map(({ link_key, part_id }) => ({ link_key, part_id })),
    sql`do nothing`,
  );
  const links = new Map(keyed.map(({ link_key, link }) => [link_key, link]));
  const time = now();
  const rows = [...links].map(([link_key, link]) => ({
    link_key,
    link,
    status: 'waiting',
    due_at: time,
    changed_at: time,
  }));
  await insertRows(db, 'picture_copies', rows, ASK_AGAIN);
}

/** Asks for copies of these parts' pictures that load from elsewhere. */
export async function queuePictureCopies(db: Database, partIds: number[]): Promise<void> {
  const pause = takingTurns();
  for await (const ids of inChunks(partIds, BATCH)) {
    const parts = partPictures(db).where(isAmong(db, 'id', ids));
    await queue(db, linksOf(await parts.execute()));
    await pause();
  }
}

/** The address of the copy of each of these links that has one. */
export async function copiesOf(db: Database, links: string[]): Promise<Map<string, string>> {
  const copied = db.selectFrom('picture_copies').select(['link', 'copy']);
  // Most shops have no copies, and are spared the digests of a large import's links.
  if (!(await copied.where('status', 'in', ['fetched', 'copied']).limit(1).executeTakeFirst()))
    return new Map();
  const rows = await copied.where(isAmong(db, 'link_key', links.map(linkKey))).execute();
  return new Map(rows.flatMap(({ link, copy }) => (copy ? [[link, copy] as const] : [])));
}

/** Every picture that loads from elsewhere, in batches. Those at the shop's own image host are at home. */
export async function* linksElsewhere({ db, config }: Pick<Shop, 'db' | 'config'>): AsyncGenerator<Use[]> {
  const pause = takingTurns();
  const linked = partPictures(db).where('images', 'like', '%://%').limit(BATCH);
  for (let parts = await linked.execute(); parts.length > 0; ) {
    const uses = linksOf(parts);
    yield config.imgbb ? uses.filter(({ link }) => !IMGBB.test(link)) : uses;
    await pause();
    parts = await linked.where('id', '>', parts.at(-1)?.id ?? 0).execute();
  }
}

export async function queueAllCopies(shop: Pick<Shop, 'db' | 'config'>): Promise<void> {
  for await (const uses of linksElsewhere(shop)) await queue(shop.db, uses);
}

/** Forgets the links that wait. What has been copied stays. */
export function stopCopying(db: Database): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const stopped = await trx
      .deleteFrom('picture_copies')
      .where('status', '=', 'waiting')
      .returning('link_key')
      .execute();
    await trx
      .deleteFrom('picture_uses')
      .where(
        isAmong(
          trx,
          'link_key',
          stopped.map(({ link_key }) => link_key),
        ),
      )
      .execute();
    return stopped.length;
  });
}
