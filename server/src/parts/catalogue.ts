import { DAY, MINUTE } from '../database/values.ts';
import { bikeRoutes } from '../fitment/bike-routes.ts';
import { garageRoutes } from '../garage/garage-routes.ts';
import type { Routes } from '../http/api.ts';
import type { Job } from '../jobs/job.ts';
import { restockAlertRoutes } from '../restock-alerts/restock-alert-routes.ts';
import { forgetOldAlerts, sendRestockAlerts } from '../restock-alerts/send-restock-alerts.ts';
import { warmIndex } from '../search/current-index.ts';
import { missRoutes } from '../search/miss-routes.ts';
import { searchRoutes } from '../search/search-routes.ts';
import { partListRoutes } from './part-list-routes.ts';
import { partRoutes } from './part-routes.ts';

export const CATALOGUE_ROUTES: Routes[] = [
  partListRoutes,
  partRoutes,
  searchRoutes,
  missRoutes,
  bikeRoutes,
  garageRoutes,
  restockAlertRoutes,
];

export const CATALOGUE_JOBS: Job[] = [
  { every: MINUTE / 6, run: warmIndex },
  { every: MINUTE / 4, run: sendRestockAlerts },
  { every: DAY, run: forgetOldAlerts },
];
