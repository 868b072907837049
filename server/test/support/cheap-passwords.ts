import { vi } from 'vitest';

// A hash at the real cost takes a fifth of a second. The built command keeps that cost, and running.test.ts checks it.
vi.mock('../../src/people/accounts/password-cost.ts', () => ({ COST: { N: 2 ** 10, r: 8, p: 1 } }));
