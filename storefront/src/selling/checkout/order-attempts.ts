import { unansweredAttempts } from '@motorcycle-parts/shared/platform/attempts/unanswered';

/** The modal and the basket count as one form, as an order may be tried in one and again in the other. */
export const ORDER_FORM = 'order';

/** A subject of every order from the basket, beside the ids of its parts. */
export const FROM_BASKET = 'basket';

export function hasUnansweredOrder(): boolean {
  return unansweredAttempts(ORDER_FORM).length > 0;
}
