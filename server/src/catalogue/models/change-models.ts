import { modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { OtherNames } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { currentModel, isOfModel } from '../fitment/merged-models.ts';
import { raiseRevision } from '../parts/revision.ts';

/** The new revision makes every instance read the names again, and drop what it has kept under the old ones. */
export function changingModels<Result>(
  db: Database,
  work: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await raiseRevision(trx);
    return work(trx);
  });
}

/** A name that came with a merged spelling stays with that spelling, so that undoing the merge gives it back. */
export function setOtherNames(db: Database, { names, ...given }: OtherNames): Promise<void> {
  return changingModels(db, async (trx) => {
    const model = await currentModel(trx, given);
    const before = await trx
      .deleteFrom('model_names')
      .where(isOfModel('model_key', modelKey(model)))
      .returningAll()
      .execute();
    const distinct = new Map(names.map((name) => [nameKey(name), name]));
    distinct.delete(nameKey(model.model));
    const rows = [...distinct].flatMap(([key, name], position) => {
      const owners = before.filter((row) => nameKey(row.name) === key).map(({ model_key }) => model_key);
      return (owners.length > 0 ? owners : [modelKey(model)]).map((model_key) => ({
        model_key,
        position,
        name,
      }));
    });
    await insertRows(trx, 'model_names', rows);
  });
}
