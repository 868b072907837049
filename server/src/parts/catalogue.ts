import type { Routes } from '../http/api.ts';
import type { Job } from '../jobs/job.ts';
import { partRoutes } from './part-routes.ts';

export const CATALOGUE_ROUTES: Routes[] = [partRoutes];
export const CATALOGUE_JOBS: Job[] = [];
