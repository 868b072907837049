import { HOUR } from '../database/values.ts';
import { exportRoutes } from '../exports/export-routes.ts';
import type { Routes } from '../http/api.ts';
import type { Job } from '../jobs/job.ts';
import { importRoutes } from './import-routes.ts';
import { forgetOldImports, HEARTBEAT, resumeImports } from './run-import.ts';

export const IMPORT_ROUTES: Routes[] = [importRoutes, exportRoutes];
export const IMPORT_JOBS: Job[] = [
  { every: HEARTBEAT, run: resumeImports },
  { every: HOUR, run: forgetOldImports },
];
