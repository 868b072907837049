import { unansweredAttempts } from '@motorcycle-parts/shared/platform/attempts/unanswered';

/**
 * The name under which unanswered tries to order are stored. The modal and the basket share it, as an order may be
 * tried in one and again in the other.
 */
export const ORDER_FORM = 'order';

/** An attempt's subjects are the ids of its parts. This one is added to mark an order that came from the basket. */
export const FROM_BASKET = 'basket';

export function hasUnansweredOrder(): boolean {
  return unansweredAttempts(ORDER_FORM).length > 0;
}
