import { MANAGER_OR_ADMIN, TEAM } from './statuses.ts';

const extras = [{ name: 'Fitting', quantity: 1, price: 10 }];

export default [
  ['GET /counter/parts', TEAM, () => ({ query: '?code=A1' })],
  ['POST /counter/quote', TEAM, () => ({ body: { lines: [], extras } })],
  ['POST /order/counter', MANAGER_OR_ADMIN, () => ({ body: { custName: 'Walk-in', lines: [], extras } })],
  ['GET /takings', MANAGER_OR_ADMIN],
];
