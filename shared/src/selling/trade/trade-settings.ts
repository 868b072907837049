import { z } from 'zod';
import { setting } from '../../platform/settings/setting.ts';

export const TRADE_SETTINGS = {
  tradeAccounts: setting(
    z.boolean().describe('Whether workshops can apply, and the back office shows the trade screens'),
    false,
    { published: true },
  ),
  orderPad: setting(z.boolean().describe('Whether the storefront links to the order pad'), false, {
    published: true,
  }),
};
