import { MANAGER_OR_ADMIN, thenRefused } from './statuses.ts';

const NO_FILE = thenRefused(MANAGER_OR_ADMIN, 400);

export default [
  ['POST /diagram-lists/text', MANAGER_OR_ADMIN, () => ({ body: { text: '1 90001-MEE-000 Bolt 2' } })],
  ['POST /diagram-lists/file', NO_FILE],
  ['POST /diagram-imports', NO_FILE],
  ['POST /diagram-imports/pictures', NO_FILE, () => ({ body: { link: 'clutch.png' } })],
  ['GET /diagram-imports/template', MANAGER_OR_ADMIN],
];
