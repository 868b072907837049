import { addImport } from '../../src/office/imports/import-records.ts';
import { ADMIN_ONLY } from './statuses.ts';

// An admin's calls here start no work, since it would go on changing rows during the tests that follow.
const PAST_THE_GUARD = (status) => [401, 403, 403, status];

const reading = async (t) => ({ id: (await addImport(t.db, 'list.csv', {}, null)).id });

export default [
  ['POST /imports', PAST_THE_GUARD(400), () => ({ body: new FormData() })],
  ['GET /imports', ADMIN_ONLY],
  ['GET /imports/{id}', ADMIN_ONLY, reading],
  ['PUT /imports/{id}', PAST_THE_GUARD(409), async (t) => ({ ...(await reading(t)), body: { stock: 1 } })],
  ['POST /imports/{id}/apply', PAST_THE_GUARD(409), reading],
  ['DELETE /imports/{id}', ADMIN_ONLY, reading],
  ['GET /imports/{id}/rows', ADMIN_ONLY, async (t) => ({ ...(await reading(t)), query: '?kind=create' })],
  ['GET /imports/{id}/refused', ADMIN_ONLY, reading],
  ['GET /export', ADMIN_ONLY],
];
