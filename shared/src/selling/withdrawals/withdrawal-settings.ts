import { z } from 'zod';
import { setting } from '../../platform/settings/setting.ts';

export const WITHDRAWAL_SETTINGS = {
  withdrawalForm: setting(z.boolean().describe('Whether customers can withdraw at /withdraw'), false, {
    published: true,
  }),
};
