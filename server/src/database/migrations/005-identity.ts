import type { Statements } from '../column-types.ts';

export const identity: Statements = () => [];
