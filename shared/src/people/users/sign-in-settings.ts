import { z } from 'zod';
import { setting } from '../../platform/settings/setting.ts';

export const SIGN_IN_SETTINGS = {
  googleButton: setting(
    z.enum(['always', 'working']).describe('With `working`, the button is hidden until Firebase is set up'),
    'always',
    { published: true },
  ),
};
