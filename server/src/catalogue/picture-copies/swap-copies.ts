import { isAmong } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { lockCatalogue } from '../parts/locks.ts';
import { writeParts } from '../parts/write-parts.ts';
import { notAsEdit } from './copy-revisions.ts';
import { partPictures, picturesOf } from './linked-pictures.ts';

const BATCH = 500;

/** Gives whether there may be more. The parts are read under the catalogue's lock, so no edit is undone. */
async function swapBatch(trx: Transaction): Promise<boolean> {
  await lockCatalogue(trx);
  const fetched = trx
    .selectFrom('picture_copies as copies')
    .innerJoin('picture_uses as uses', 'uses.link_key', 'copies.link_key')
    .where('status', '=', 'fetched');
  const uses = await fetched.select(['uses.link_key', 'part_id', 'link', 'copy']).limit(BATCH).execute();
  const copies = new Map(uses.map(({ link, copy }) => [link, copy]));
  const ofParts = uses.map(({ part_id }) => part_id);

  const parts = await partPictures(trx)
    .where(isAmong(trx, 'id', ofParts))
    .execute();
  const writes = parts.flatMap((part) => {
    const before = picturesOf(part);
    const images = before.map((picture) => ({ ...picture, url: copies.get(picture.url) ?? picture.url }));
    return images.some(({ url }, index) => url !== before[index]?.url) ? { id: part.id, images } : [];
  });
  if (writes.length > 0) await notAsEdit(trx, () => writeParts(trx, writes));

  await trx
    .deleteFrom('picture_uses')
    .where(
      isAmong(
        trx,
        'link_key',
        uses.map(({ link_key }) => link_key),
      ),
    )
    .where(isAmong(trx, 'part_id', ofParts))
    .execute();
  await trx
    .updateTable('picture_copies')
    .set({ status: 'copied' })
    .where('status', '=', 'fetched')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('picture_uses as uses')
            .select('part_id')
            .whereRef('uses.link_key', '=', 'picture_copies.link_key'),
        ),
      ),
    )
    .execute();
  return uses.length === BATCH;
}

/** Puts the copies that have been fetched in the place of their links. */
export async function swapCopies(db: Database, stopping: AbortSignal): Promise<void> {
  const fetched = db.selectFrom('picture_copies').select('id').where('status', '=', 'fetched').limit(1);
  if (!(await fetched.executeTakeFirst())) return;
  const pause = takingTurns();
  while ((await db.transaction().execute(swapBatch)) && !stopping.aborted) await pause();
}
