import { formatMoment } from '@motorcycle-parts/shared/platform/locale/locale';
import { describeUnits } from '@motorcycle-parts/shared/selling/orders/units';
import { type Letters, manage } from './letter-parts.ts';
import { isCounterOrder } from './order-tables.ts';
import { RETURN_LETTERS_TO_OWNER } from './return-letters.ts';

export const TO_OWNER: Letters = {
  'order.placed': ({ order, summary, waits }) =>
    isCounterOrder(order)
      ? undefined
      : {
          subject: `is new, from ${order.cust_name}`,
          paragraphs: [
            `${order.cust_name} (${[order.email, order.phone].filter(Boolean).join(', ')}) has placed an order${order.on_account ? ' on account' : ''}.`,
            ...waits.map(
              ({ name, waiting }) => `Not in stock: ${describeUnits({ name, quantity: waiting })}`,
            ),
            ...(order.note ? [`The customer's note:\n${order.note}`] : []),
          ],
          rows: summary,
          action: manage(order),
        },
  'order.withdrawn': ({ order, settings }, { name, at }) => ({
    subject: 'has a withdrawal',
    paragraphs: [
      `${name} withdrew from this order on ${formatMoment(at, settings.timeZone)}.`,
      'Nothing has been cancelled or refunded. What was paid is due back within 14 days, or once the parts are back.',
    ],
    action: manage(order),
  }),
  ...RETURN_LETTERS_TO_OWNER,
  'order.problem': ({ order }, { message }) => ({
    subject: 'has a payment problem',
    paragraphs: [message],
    action: manage(order),
  }),
};
