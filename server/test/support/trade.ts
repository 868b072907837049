import { ok } from './shop.ts';

export function setTerms(t, user, terms) {
  return ok(t.admin.put(`/user/trade/${user.email}`, terms));
}

/** A new trade customer, who may owe 1,000 for 30 days unless `terms` say otherwise. */
export async function workshop(t, terms = {}) {
  const user = await t.user();
  await setTerms(t, user, { company: 'Sample Workshop', creditLimit: 1000, termsDays: 30, ...terms });
  return user;
}
