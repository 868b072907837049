/** What can happen to a card payment that the owner must know of. */
export const PROBLEM_LABELS = {
  stray_payment: 'Unexpected payment',
  wrong_amount: 'Payment does not match',
  test_payment: 'Paid with a test card',
  outside_refund: 'Refunded in Stripe',
  refund_failed: 'Refund failed',
  dispute: 'Dispute',
} as const;

export type ProblemKind = keyof typeof PROBLEM_LABELS;
