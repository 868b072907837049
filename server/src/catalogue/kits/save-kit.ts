import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type { KitChanges, KitLine, NewKit } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Transaction } from '../../platform/database/tables.ts';
import { flag, rowId } from '../../platform/database/values.ts';
import { invalid, notFound } from '../../platform/http/refusal.ts';
import { replaceListedBikes } from '../fitment/listed-bikes.ts';
import { lockCatalogue } from '../parts/locks.ts';
import { requireKit } from './find-kits.ts';
import { readKitParts } from './kit-parts.ts';

/** A deleted part is accepted, because a kit must be saved again as it was read. */
async function checkLines(trx: Transaction, lines: KitLine[]): Promise<void> {
  const parts = await readKitParts(trx, partIdsOf(lines));
  for (const [index, line] of lines.entries()) {
    const ids = partIdsOf([line]);
    const name = parts.get(line.partId)?.listed.name;
    if (!ids.every((id) => parts.has(id)))
      throw invalid(`Line ${index + 1} names a part that this shop never had.`);
    if (lines.findIndex(({ partId }) => partId === line.partId) < index)
      throw invalid(`${name} is in the kit twice. Give it one line with the whole quantity.`);
    if (ids.length <= line.alternatives.length)
      throw invalid(`The alternatives to ${name} must differ from it and from each other.`);
  }
}

export async function addKit(trx: Transaction, kit: NewKit, sample = false): Promise<number> {
  const { name, note = '', hidden = false, fitment, lines } = kit;
  await lockCatalogue(trx);
  await checkLines(trx, lines);
  const { id } = await trx
    .insertInto('kits')
    .values({
      name,
      name_key: fold(name),
      note,
      hidden: flag(hidden),
      sample: flag(sample),
      lines: JSON.stringify(lines),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await replaceListedBikes(trx, 'kit_bikes', id, fitment);
  return id;
}

export async function changeKit(trx: Transaction, id: string, changes: KitChanges): Promise<void> {
  await lockCatalogue(trx);
  const kit = await requireKit(trx, id);
  const { name = kit.name, note, hidden = Boolean(kit.hidden), fitment, lines } = changes;
  if (lines) await checkLines(trx, lines);
  if (fitment) await replaceListedBikes(trx, 'kit_bikes', kit.id, fitment);
  await trx
    .updateTable('kits')
    .set({ name, name_key: fold(name), note, hidden: flag(hidden), lines: lines && JSON.stringify(lines) })
    .where('id', '=', kit.id)
    .execute();
}

export async function deleteKit(trx: Transaction, id: string): Promise<void> {
  await lockCatalogue(trx);
  const gone = await trx.deleteFrom('kits').where('id', '=', rowId(id)).returning('id').executeTakeFirst();
  if (!gone) throw notFound('kit');
}
