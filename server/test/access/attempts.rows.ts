import { SIGNED_IN } from './statuses.ts';

export default [['GET /attempts', SIGNED_IN, () => ({ query: '?key=k' })]];
