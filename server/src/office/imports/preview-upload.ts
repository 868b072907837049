import type { Config } from '../../platform/config/config.ts';
import type { Database } from '../../platform/database/tables.ts';
import { answersOf } from './import-records.ts';
import type { ImportRecord } from './import-tables.ts';
import { planImport } from './plan/plan-import.ts';
import { storePlan } from './store-plan.ts';
import { readWaitingUpload } from './waiting-uploads.ts';

/** What the worker process does with an uploaded file. */
export async function previewUpload(db: Database, config: Config, record: ImportRecord): Promise<void> {
  const plan = await planImport(db, () => readWaitingUpload(config, record.id), answersOf(record));
  await storePlan(db, record, plan);
}
