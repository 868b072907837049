import { z } from 'zod';
import { paragraphs, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';

export const ORDER_SETTINGS = {
  unpaidOrderDays: setting(wholeNumber(1, LIMITS.unpaidOrderDays), 7, { published: true }),
  guestCheckout: setting(z.boolean(), false, { published: true }),
  unpaidGuestDays: setting(wholeNumber(1, LIMITS.unpaidOrderDays), 3, { published: true }),
  paymentInstructions: setting(
    required(paragraphs(LIMITS.instructions)),
    'Pay at the counter when you collect your parts, or contact us to pay by transfer. Please quote your order number.',
    { published: true },
  ),
};
