export const WITHDRAW_PAGE = { label: 'Withdraw from contract here', path: '/withdraw' };

/** What is declared. The page and the receipt use the same words. */
export function declarationWords(order: string): string {
  return `I withdraw from the contract for order ${order}.`;
}

/** What the confirmation of an order tells a consumer. */
export const WITHDRAWAL_TERMS = [
  'Your right to withdraw: if you buy as a consumer, you may withdraw from this contract without giving a reason, until 14 days after you receive the goods. Use the link below, or tell us clearly by e-mail or letter.',
  'Send the goods back within 14 days of telling us. We refund what you paid, with the cost of standard delivery, within 14 days of hearing from you. We may wait until we have the goods, or proof that you have sent them.',
];
