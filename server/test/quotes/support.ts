import { ok } from '../support/shop.ts';

/** Makes a quote as the admin, and gives it as she sees it. */
export async function quoteOf(t, lines, fields = {}) {
  const { insertedId } = await ok(t.admin.post('/quotes', { custName: 'Test Rider', lines, ...fields }));
  return ok(t.admin.get(`/quotes/${insertedId}`));
}

/** Whoever has opened the quote's link. */
export const holderOf = (t, { link }) => t.as(new URL(link).hash.slice(1));

export const one = (partId, quantity = 1) => [{ partId, quantity }];

export const order = (who, { _id }, body) => who.post(`/quotes/${_id}/order`, body);

export const refusal = (status, code) => ({ status, body: { code } });
