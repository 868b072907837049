import { z } from 'zod';
import { setting } from '../settings/setting.ts';
import { CURRENCIES } from './currencies.ts';

export const MONEY_SETTINGS = { currency: setting(z.enum(CURRENCIES), 'USD', { published: true }) };
