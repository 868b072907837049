import { setting } from '@motorcycle-parts/shared/platform/settings/setting';
import { SETTINGS } from '@motorcycle-parts/shared/settings';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { ok, testShop } from '../support/shop.ts';
import { TRADING } from '../support/trading.ts';

test('a setting that its noun does not publish is shown to admins alone', async () => {
  SETTINGS.supplierCode = setting(z.string(), 'first-code');
  SETTINGS.greeting = setting(z.string(), 'Welcome', { published: true });
  onTestFinished(() => {
    delete SETTINGS.supplierCode;
    delete SETTINGS.greeting;
  });
  const t = await testShop();
  const others = [t.visitor, t.customer, await t.user('staff'), await t.user('manager')];

  async function expectOnlyAdminSees(code) {
    expect(await ok(t.admin.get('/settings'))).toMatchObject({ supplierCode: code });
    for (const caller of others) {
      const shown = await ok(caller.get('/settings'));
      expect(shown.greeting).toBe('Welcome');
      expect(JSON.stringify(shown)).not.toMatch(/supplierCode|-code/);
    }
    expect(JSON.stringify(await ok(t.visitor.get('/openapi.json')))).not.toContain(code);
  }

  await expectOnlyAdminSees('first-code');
  await ok(t.admin.put('/settings', { supplierCode: 'second-code' }));
  await expectOnlyAdminSees('second-code');
});

test('a visitor is shown every setting and fact that released programs read', async () => {
  const t = await testShop();
  const saved = {
    ...TRADING,
    currency: 'EUR',
    timeZone: 'Europe/Amsterdam',
    quantityLimits: 'inclusive',
    unpaidOrderDays: 5,
    lowStock: 2,
    paymentInstructions: 'By transfer',
    pricesIncludeTax: false,
    figures: Array(3).fill({ label: 'Riders', value: '12', trend: 'none', change: '' }),
    socialLinks: { facebook: '', instagram: '', youtube: 'https://video.example/shop' },
  };
  await ok(t.admin.put('/settings', saved));
  expect(await ok(t.visitor.get('/settings'))).toMatchObject({
    ...saved,
    chosen: Object.keys(saved).sort(),
    currencyLocked: false,
    hasSamples: false,
    trading: false,
    firebase: null,
    sendsMail: false,
    stripe: null,
  });
});
