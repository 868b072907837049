import type { Routes } from '../http/api.ts';
import type { Job } from '../jobs/job.ts';

export const IMPORT_ROUTES: Routes[] = [];
export const IMPORT_JOBS: Job[] = [];
