import { LIMITS } from '../../platform/api/limits.ts';

export const PAD_PAGE = { label: 'Order pad', link: '/order-pad' };

export const ORDER_HOLDS = `An order holds at most ${LIMITS.orderLines} different parts.`;

export const PAD_TOO_LONG = `is longer than ${LIMITS.padText} characters. ${ORDER_HOLDS}`;
