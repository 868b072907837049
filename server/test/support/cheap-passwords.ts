import { COST } from '../../src/people/accounts/passwords.ts';

// A hash at the real cost takes a fifth of a second. The built command keeps that cost, and running.test.ts checks it.
Object.assign(COST, { N: 2 ** 10, p: 1 });
