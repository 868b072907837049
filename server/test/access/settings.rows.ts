import { ADMIN_ONLY, EVERYONE } from './statuses.ts';

export default [
  ['GET /settings', EVERYONE],
  ['PUT /settings', ADMIN_ONLY, () => ({ body: { unpaidOrderDays: 3 } })],
  ['DELETE /samples', ADMIN_ONLY],
  ['GET /health', EVERYONE],
  ['GET /openapi.json', EVERYONE],
];
