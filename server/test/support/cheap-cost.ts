// A hash at the real cost takes a fifth of a second. The built command keeps that cost, and running.test.ts checks it.
export const CHEAP_COST = { N: 2 ** 10, p: 1 };
