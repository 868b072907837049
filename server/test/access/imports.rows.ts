import { addImport } from '../../src/office/imports/import-records.ts';
import { MANAGER_OR_ADMIN, thenRefused } from './statuses.ts';

const reading = async (t) => ({ id: (await addImport(t.db, 'list.csv', {}, null)).id });

// None of these calls starts an import, which would go on changing rows during the tests that follow.
export default [
  ['POST /imports', thenRefused(MANAGER_OR_ADMIN, 400), () => ({ body: new FormData() })],
  ['GET /imports', MANAGER_OR_ADMIN],
  ['GET /imports/{id}', MANAGER_OR_ADMIN, reading],
  [
    'PUT /imports/{id}',
    thenRefused(MANAGER_OR_ADMIN, 409),
    async (t) => ({ ...(await reading(t)), body: { stock: 1 } }),
  ],
  ['POST /imports/{id}/apply', thenRefused(MANAGER_OR_ADMIN, 409), reading],
  ['DELETE /imports/{id}', MANAGER_OR_ADMIN, reading],
  [
    'GET /imports/{id}/rows',
    MANAGER_OR_ADMIN,
    async (t) => ({ ...(await reading(t)), query: '?kind=create' }),
  ],
  ['GET /imports/{id}/refused', MANAGER_OR_ADMIN, reading],
  ['GET /export', MANAGER_OR_ADMIN],
];
