import type { Statements } from '../column-types.ts';

export const submittedCards: Statements = ({ text }) => [
  `alter table card_intents add column submitted_at ${text}`,
];
