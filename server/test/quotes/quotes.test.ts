import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { everyRow } from '../support/books.ts';
import { lettersTo } from '../support/letters.ts';
import { textOf } from '../support/pdf.ts';
import { ok, openTestShop, testShop } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';
import { holderOf, one, order, quoteOf, refusal } from './support.ts';

let t;
let lever;
beforeAll(async () => {
  t = await openTestShop();
  await ok(t.admin.put('/settings', TRADING));
  lever = await t.addPart({ name: 'Lever', sku: 'LV-1', price: 45, maxqty: 1000 });
});
afterAll(() => t.close());

test('the mail has the PDF, and a link by which someone without an account orders and can pay', async () => {
  const fields = {
    email: 'rider@example.com',
    note: 'As discussed <b>',
    delivery: { method: 'post', address: ADDRESS },
  };
  const quote = await quoteOf(t, one(lever, 2), { ...fields, mail: true });
  await sendMail(t.shop);
  const folder = join(t.settings.DATA_DIR, 'mail');
  const mails = await Promise.all(
    readdirSync(folder).map((file) => simpleParser(readFileSync(join(folder, file)))),
  );
  const { text, html, attachments } = mails.find(
    ({ subject }) => subject === `Quote ${quote.number} from Sample Parts Ltd`,
  );
  expect(text).toContain(quote.link);
  expect(html).not.toContain('<b>');
  expect(attachments.map(({ filename }) => filename)).toEqual([`${quote.number}.pdf`]);
  expect(await textOf(attachments[0].content)).toMatch(
    /Valid through.*Lever.*90\.00.*Post.*6\.00.*16\.66.*96\.00.*As discussed <b>/,
  );

  const holder = holderOf(t, quote);
  expect(await holder.get(`/quotes/${quote._id}/pdf`)).toMatchObject({ status: 200 });
  expect(await order(holder, quote, { payment: 'account' })).toMatchObject(refusal(409, 'no_account'));
  const { insertedId, token } = await ok(order(holder, quote));
  expect(await ok(t.as(token).get(`/order/${insertedId}`))).toMatchObject({ guest: true, amountDue: 96 });
  expect(await ok(order(holder, quote))).toMatchObject({ insertedId, token });

  await ok(t.admin.put(`/order/${insertedId}/email`, { email: 'other@example.com' }));
  expect(await ok(order(holder, quote))).not.toHaveProperty('token');
});

test("a link opens its own quote alone, and an account's quote has no link that could spend its credit", async () => {
  const buyer = await workshop(t);
  const hers = await quoteOf(t, one(lever), { userId: buyer.id });
  const named = await quoteOf(t, one(lever), { email: buyer.email });
  expect(new URL(hers.link)).toMatchObject({ pathname: `/dashboard/quotes/${hers._id}`, hash: '' });
  expect(await order(holderOf(t, named), hers)).toMatchObject({ status: 401 });
  expect(await t.customer.get(`/quotes/${named._id}`)).toMatchObject({ status: 404 });
  expect(await ok(t.customer.get('/me/quotes'))).toEqual([]);
  expect(await ok(buyer.get('/me/quotes'))).toMatchObject([{ _id: hers._id }]);

  const { insertedId } = await ok(order(holderOf(t, named), named));
  expect(await t.order(insertedId)).toMatchObject({ userId: null, onAccount: false });
});

test('a corrected address gets a new link, and a repeated request one mail', async () => {
  const quote = await quoteOf(t, one(lever), { email: 'typo@example.com' });
  const mail = () =>
    t.admin.post(
      `/quotes/${quote._id}/mail`,
      { email: 'right@example.com' },
      { headers: { 'idempotency-key': 'k' } },
    );
  const [corrected] = [await ok(mail()), await ok(mail())];
  expect(await lettersTo(t.db, 'right@example.com')).toHaveLength(1);
  expect(await holderOf(t, quote).get(`/quotes/${quote._id}`)).toMatchObject({ status: 401 });
  expect(await ok(holderOf(t, corrected).get(`/quotes/${quote._id}`))).not.toHaveProperty('link');
  for (const q of ['right@', `${quote.number} lv1`])
    expect(await ok(t.admin.get('/quotes', { filter: { q } }))).toMatchObject([{ _id: quote._id }]);
});

test('it goes on account while that has room, also in a race, and otherwise awaits payment', async () => {
  const buyer = await workshop(t, { creditLimit: 100 });
  const quotes = [];
  for (const _ of [1, 2, 3, 4, 5]) quotes.push(await quoteOf(t, one(lever), { userId: buyer.id }));
  const [stopped, blocked, ...racing] = quotes;
  expect(stopped.fitsAccount).toBe(true);
  await setTerms(t, buyer, { stopped: true });
  expect(await order(buyer, stopped, { payment: 'account' })).toMatchObject(refusal(409, 'account_stopped'));
  await setTerms(t, buyer, { stopped: false });

  const placed = await Promise.all(racing.map((quote) => ok(order(buyer, quote, { reference: 'Job 7' }))));
  const orders = await Promise.all(placed.map(({ insertedId }) => t.order(insertedId)));
  expect(orders.map(({ onAccount }) => onAccount).sort()).toEqual([false, true, true]);
  expect(orders[0]).toMatchObject({ reference: 'Job 7', company: 'Sample Workshop' });
  expect(await order(buyer, stopped, { payment: 'account' })).toMatchObject(
    refusal(409, 'over_credit_limit'),
  );

  await ok(t.admin.put(`/user/blocked/${buyer.email}`));
  expect(await order(buyer, blocked)).toMatchObject(refusal(403, 'blocked'));
});

test('of all who order, withdraw or renew at once, one has her way', async () => {
  const quote = await quoteOf(t, one(lever), { userId: t.customer.id });
  const answers = await Promise.all(
    [t.customer, t.admin, t.customer, t.admin].map((who) => ok(order(who, quote))),
  );
  expect(new Set(answers.map(({ insertedId }) => insertedId)).size).toBe(1);

  for (const steps of [
    ['order', 'withdraw', 'renew'],
    ['withdraw', 'renew', 'order'],
    ['renew', 'order', 'withdraw'],
  ]) {
    const { _id } = await quoteOf(t, one(lever));
    const raced = await Promise.all(steps.map((step) => t.admin.post(`/quotes/${_id}/${step}`)));
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  }
});

test('a quote that costs nothing is paid as it is ordered', async () => {
  const quote = await quoteOf(t, [], { extras: [{ name: 'Check under warranty', quantity: 1, price: 0 }] });
  expect(await t.order((await ok(order(t.admin, quote))).insertedId)).toMatchObject({ paid: true });
});

test('a quote that is refused changes nothing, and one that is repeated is made once', async () => {
  const earlier = await quoteOf(t, one(lever));
  const request = { custName: 'Test Rider', lines: one(lever, 2), replacesId: earlier._id };
  const ownPrice = (price) => ({
    lines: [{ partId: lever, quantity: 1, ownPrice: { price, reason: 'Scuffed' } }],
  });
  const staff = await t.user('staff');
  const before = await everyRow(t.db);
  for (const [who, fields, status] of [
    [staff, ownPrice(40), 403],
    [staff, { extras: [{ name: 'Fitting', quantity: 1, price: 30 }] }, 403],
    [t.admin, ownPrice(40.001), 400],
    [staff, { lines: [] }, 400],
    [staff, { custName: '' }, 400],
    [staff, { lastDay: '2020-01-01' }, 400],
    [staff, { lastDay: '2999-01-01' }, 400],
    [staff, { userId: '999' }, 404],
    [staff, { grandTotal: 89 }, 409],
    [staff, { mail: true }, 409],
  ])
    expect(await who.post('/quotes', { ...request, ...fields }), JSON.stringify(fields)).toMatchObject({
      status,
    });
  expect(await everyRow(t.db)).toEqual(before);

  const send = () => ok(staff.post('/quotes', request, { headers: { 'idempotency-key': 'once' } }));
  const [made, again] = await Promise.all([send(), send()]);
  expect(again).toEqual(made);
  expect(await ok(t.admin.get(`/quotes/${earlier._id}`))).toMatchObject({
    replacedBy: { _id: made.insertedId },
  });
});

test('starting to trade removes the quotes of practice orders and of samples, and keeps the others', async () => {
  const fresh = await testShop();
  const [own, sample] = [await fresh.addPart(), await fresh.addPart()];
  await fresh.db.updateTable('parts').set({ sample: 1 }).where('id', '=', Number(sample)).execute();
  await ok(order(fresh.admin, await quoteOf(fresh, one(own))));
  const ofSamples = await quoteOf(fresh, one(sample));
  const real = await quoteOf(fresh, one(own), { replacesId: ofSamples._id });
  await ok(fresh.admin.post('/settings/trading', { removeOrders: 1 }));
  expect(await ok(fresh.admin.get('/quotes'))).toMatchObject([{ _id: real._id, state: 'open' }]);
});
