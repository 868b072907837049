import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

test('parts say that tax is added as soon as, and for as long as, it is', async () => {
  const t = await testShop();
  const id = await t.addPart();
  for (const [settings, plusTax] of [
    [{ pricesIncludeTax: false }, undefined],
    [{ taxRates: [{ country: 'NL', rate: 0 }] }, undefined],
    [{ taxRates: [{ country: 'NL', rate: 21 }] }, true],
    [{ pricesIncludeTax: true }, undefined],
  ]) {
    await ok(t.admin.put('/settings', settings));
    const [listed] = await ok(t.visitor.get('/parts'));
    const { parts } = await ok(t.visitor.get('/search?q=cable'));
    const flags = [listed, parts[0], await t.part(id)].map((part) => part.plusTax);
    expect(flags, JSON.stringify(settings)).toEqual([plusTax, plusTax, plusTax]);
  }
});
