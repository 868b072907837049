import { expect } from 'vitest';

/** Only a trade customer has a group, a limit or a checked VAT number, and she has no application that waits. */
export async function expectTermsToBeEarned(all) {
  const applications = await all('trade_applications');
  for (const user of await all('users')) {
    const hasTerms = user.price_group_id !== null || user.credit_limit > 0 || user.vat_checked;
    if (hasTerms) expect(user.trade, `the terms of ${user.email}`).toBe(1);
    if (user.vat_checked) expect(user.vat_number, 'a checked VAT number').not.toBe('');
    const application = user.trade && applications.find(({ user_id }) => user_id === user.id);
    if (application) expect(application.status, "a trade customer's application").toBe('approved');
  }
}
