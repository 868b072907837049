import { lowStockResource } from './catalogue/low-stock/low-stock-resource.ts';
import { partResource } from './catalogue/parts/part-resource.ts';
import { searchResource } from './catalogue/search/search-resource.ts';
import { importResource, importRowResource } from './office/imports/import-resource.ts';
import { mailResource } from './office/mail/mail-resource.ts';
import { reportResource } from './office/reports/report-resource.ts';
import { settingsResource } from './office/settings/settings-resource.ts';
import type { ShopResource } from './people/roles/resource.tsx';
import { userResource } from './people/users/user-resource.ts';
import { orderResource } from './selling/orders/order-resource.ts';
import { reviewResource } from './selling/reviews/review-resource.ts';

/** In the order of the menu. */
export const RESOURCES: ShopResource[] = [
  orderResource,
  partResource,
  lowStockResource,
  importResource,
  importRowResource,
  searchResource,
  userResource,
  reviewResource,
  mailResource,
  reportResource,
  settingsResource,
];
