import { wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';

export const SALES_QUOTE_SETTINGS = {
  quoteDays: setting(wholeNumber(0, LIMITS.quoteDays), 14, { published: true }),
};
