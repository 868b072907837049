import { EVERYONE, MANAGER_OR_ADMIN } from './statuses.ts';

const part = async (t) => ({ id: await t.addPart() });

export default [
  ['GET /parts/{id}/equivalents', EVERYONE, part],
  ['GET /parts/{id}/matches', MANAGER_OR_ADMIN, part],
  [
    'PUT /parts/{id}/matches/{partId}',
    MANAGER_OR_ADMIN,
    async (t) => ({ ...(await part(t)), partId: await t.addPart(), body: { struck: true } }),
  ],
];
