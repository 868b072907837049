import { expect, onTestFinished, test } from 'vitest';
import { startFakeStripe } from '../support/fake-stripe.ts';
import { fakeImgbb } from '../support/imgbb.ts';
import { mailServer } from '../support/mail-server.ts';
import { runningShop } from '../support/places.ts';
import { ok, testShop } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';

test('a stop hangs up on a mail server, Stripe and an image host that all hang, and loses no mail', async () => {
  const [smtp, stripe, imgbb] = [await mailServer(), await startFakeStripe(), await fakeImgbb()];
  onTestFinished(() => stripe.stop());
  const t = await testShop();
  const id = await t.placeOrder(await t.addPart());
  const reached = { stripe: 0, imgbb: 0 };
  smtp.answers.data = 'hang';
  Object.assign(stripe, { hangs: /./, before: () => reached.stripe++ });
  imgbb.next = () => new Promise(() => reached.imgbb++);

  const shop = await runningShop({ ...t.settings, ...stripe.env, ...imgbb.env, SMTP_URL: smtp.env.SMTP_URL });
  const upload = fetch(`${shop.url}/api/images`, {
    method: 'POST',
    headers: { authorization: `Bearer ${t.admin.token}` },
    body: fileForm(await photo().jpeg().toBuffer()),
  });
  await expect.poll(() => smtp.hanging && reached.imgbb, { timeout: 15_000 }).toBe(1);
  const body = { method: 'card' };
  const payment = shop.call('POST', `/order/${id}/payments`, { token: t.customer.token, body });
  await expect.poll(() => reached.stripe, { timeout: 5000 }).toBe(1);

  expect(await shop.stop()).toBe(0);
  expect([(await payment).status, (await upload).status]).toEqual([503, 502]);
  // Had the calls been left to time out, Stripe's would have been repeated and the mail's counted as a failure.
  expect(reached.stripe).toBe(1);
  expect(await ok(t.admin.get('/mail'))).toMatchObject(Array(2).fill({ status: 'waiting', attempts: 0 }));
});
