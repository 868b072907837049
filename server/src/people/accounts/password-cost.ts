/** scrypt's cost. It is stored with each hash, so that it can be raised without locking anyone out. */
export const COST = { N: 2 ** 15, r: 8, p: 3 };
