import { order } from './orders.rows.ts';
import { OWNER_OR_ADMIN } from './statuses.ts';

export default [['PUT /order/{id}/payments/card', OWNER_OR_ADMIN, order([], { submitted: true })]];
