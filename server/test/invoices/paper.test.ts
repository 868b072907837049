import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { MINUTE } from '../../src/platform/database/values.ts';
import { makePdf } from '../../src/platform/pdf/pdf-process.ts';
import { pagesOf, textOf } from '../support/pdf.ts';
import { advanceClock, ok, openTestShop } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';
import { fileForm, photo } from '../support/uploads.ts';

const BUYER = {
  name: 'Żaneta Łącka',
  company: 'Μοτοσικλέτες Αθηνών',
  vatNumber: 'PL0000000000',
  note: 'Ring twice',
  billingAddress: {
    ...ADDRESS,
    name: 'Żaneta Łącka',
    line1: 'улица Образцовая 1',
    city: 'Łódź',
    country: 'PL',
  },
};

let t;
let lines;
let guests = 0;

beforeAll(async () => {
  t = await openTestShop();
  const taxRates = [
    { country: 'NL', rate: 20 },
    { country: 'NL', rate: 0, taxClass: 'Helmets' },
  ];
  const deliveryMethods = [{ ...TRADING.deliveryMethods[0], price: 5 }];
  const logo = (await ok(t.admin.post('/images', fileForm(await photo(400, 100).png().toBuffer())))).data.url;
  const on = { guestCheckout: true, withdrawalForm: true, appearance: { logo } };
  await ok(t.admin.put('/settings', { ...TRADING, taxRates, deliveryMethods, ...on }));
  await ok(t.admin.post('/coupons', { code: 'TEN', percent: 10 }));
  lines = [
    { partId: await t.addPart({ name: 'Pads', price: 34.5, maxqty: 1000 }), quantity: 2 },
    {
      partId: await t.addPart({ name: 'Visor', price: 22.5, maxqty: 1000, taxClass: 'Helmets' }),
      quantity: 1,
    },
  ];
});
afterAll(() => t.close());

/** 2 × 34.50 at 20% and 22.50 at 0%, with 10% off and 5.00 of delivery, for a guest of its own. */
async function guestOrder(more = {}) {
  const email = `guest${++guests}@example.com`;
  const order = {
    ...BUYER,
    email,
    lines,
    coupon: 'TEN',
    delivery: { method: 'post', address: ADDRESS },
    ...more,
  };
  const { insertedId: id, token } = await ok(t.visitor.post('/checkout', order));
  return { id, email, token };
}

function download(token, id, number) {
  const headers = { authorization: `Bearer ${token}` };
  return t.app.inject({ url: `/api/order/${id}/invoices/${number}/pdf`, headers });
}

async function mailTo(email) {
  const folder = join(t.settings.DATA_DIR, 'mail');
  const files = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  return Promise.all(files.filter((file) => file.includes(`To: ${email}`)).map((file) => simpleParser(file)));
}

test('two rates and a coupon agree to the cent in the PDF, the mail and the exports', async () => {
  const { id, email, token } = await guestOrder();
  const order = await t.pay(id);
  const [{ number }] = order.invoices;
  const answer = await download(token, id, number);
  expect(answer.headers).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': `attachment; filename="${number}.pdf"`,
  });
  expect(answer.body).toContain('/Subtype /Image');
  const invoice = await textOf(answer.rawPayload);
  for (const words of [
    'Coupon TEN',
    'Sample Parts Ltd Sample Road 2 Delft Netherlands Tax number NL000',
    'Μοτοσικλέτες Αθηνών Żaneta Łącka улица Образцовая 1 Łódź, 3511 AA Poland Tax number PL0000000000',
    'Delivery address Test Rider Sample Street 1',
    'Pads 2 $28.75 -$5.75 $51.75 20% $62.10 Visor 1 $22.50 -$2.25 $20.25 0% $20.25',
    'Delivery (Post) 1 $3.14 $3.14 20% $3.77 Delivery (Post) 1 $1.23 $1.23 0% $1.23',
    'at 20% $54.89 Before tax, at 0% $21.48 Total before tax $76.37 Tax at 20% $10.98 Tax at 0% $0.00 Total $87.35',
    'The goods at 0% are zero-rated.',
  ])
    expect(invoice).toContain(words);

  const refund = (body) => ok(t.admin.post(`/order/${id}/refunds`, body));
  await refund({ lines: [{ lineId: order.lines[0]._id, quantity: 1 }] });
  const { invoices } = await refund({ amount: 10, reason: 'Late' });
  await sendMail(t.shop);
  const [placed, paid, ...refunds] = await mailTo(email);
  expect(placed.attachments).toEqual([]);
  expect(paid.text).toContain(
    '1 × Visor: $22.50\nDiscount (TEN): -$9.15\nPost: $5.00\nIncludes tax at 20%: $10.98\nTotal: $87.35',
  );
  const files = [paid, ...refunds].flatMap(({ attachments }) => attachments);
  expect(files.map(({ filename }) => filename)).toEqual(invoices.map((each) => `${each.number}.pdf`));
  expect(await textOf(files[0].content)).toBe(invoice);
  expect(await textOf(files[1].content)).toMatch(
    /Pads 1 \$28.75 -\$2.88 \$25.87 20% \$31.05 .*Total credited \$31.05/,
  );
  expect(await textOf(files[2].content)).toMatch(/Corrects invoice INV.*Total credited \$10.00 Reason: Late/);

  const csv = async (name) =>
    parse(await ok(t.admin.get(`/reports/${name}.csv?from=2000-01-01&to=9999-12-31`)), { bom: true });
  const own = (await csv('tax')).filter((row) => row[3] === String(order.number));
  expect(own.map((row) => [row[2], row[7], ...row.slice(9, 12)].join(' '))).toEqual([
    'invoice 20 54.89 10.98 65.87',
    'invoice 0 21.48 0 21.48',
    'credit note 20 -25.87 -5.18 -31.05',
    'credit note 20 -5.15 -1.03 -6.18',
    'credit note 0 -3.82 0 -3.82',
  ]);
  expect((await csv('orders')).find(([first]) => first === String(order.number)).slice(17, 21)).toEqual([
    '9.15',
    'TEN',
    BUYER.company,
    BUYER.vatNumber,
  ]);
  expect((await refund({})).refundedTotal).toBe(87.35);
  expect((await download((await guestOrder()).token, id, number)).statusCode).toBe(404);
});

test('an export says so, and a net unit price has the decimals that make its row add up', async () => {
  const abroad = await guestOrder({ delivery: { method: 'post', address: { ...ADDRESS, country: 'CH' } } });
  const washers = [{ partId: await t.addPart({ price: 0.1, maxqty: 1000 }), quantity: 99 }];
  const home = await guestOrder({ lines: washers, coupon: undefined, billingAddress: null });
  const invoiceOf = async ({ id }) =>
    ok(t.admin.get(`/order/${id}/invoices/${(await t.pay(id)).invoices[0].number}`));
  expect(await invoiceOf(abroad)).toMatchObject({
    tax: 0,
    noTaxReason: expect.stringContaining('exported to Switzerland'),
  });
  expect(await invoiceOf(home)).toMatchObject({
    rows: [{ price: 0.1, netPrice: 0.0833, netDiscount: 0, net: 8.25 }, {}],
    deliveredTo: [],
    noTaxReason: '',
  });
});

test('until a guest has paid, her mail holds nothing that she typed, and the terms of withdrawal', async () => {
  const { id, email, token } = await guestOrder({ payment: 'card' });
  const address = { ...ADDRESS, country: 'CH' };
  await ok(t.as(token).put(`/order/${id}/delivery`, { method: 'collection' }));
  await ok(t.as(token).put(`/order/${id}/delivery`, { method: 'post', address }));
  const { number } = await t.order(id);
  await ok(t.visitor.post('/withdrawals', { name: BUYER.name, order: number, email }));
  await sendMail(t.shop);
  const mails = await mailTo(email);
  expect(mails).toHaveLength(4);
  expect(mails.map(({ subject, text, html }) => subject + text + html).join()).not.toMatch(
    /Żaneta|Μοτο|Ring twice|Test Rider|Sample Street|PL000/,
  );
  expect(mails[0].text).toMatch(
    /pay by card.*until 14 days after.*Withdraw from contract here:\s\S+\/withdraw/s,
  );
  expect(mails[0].text).not.toContain('by transfer');
  const notice = (await mailTo(TRADING.seller.email)).find(({ subject }) =>
    subject.includes(`${number} is new`),
  );
  expect(notice.text).toContain('Ring twice');
});

test('a PDF that fails holds up no other mail, and in the end its own goes without it', async () => {
  const { id, email } = await guestOrder();
  await t.pay(id);
  await ok(t.admin.post(`/order/${id}/ship`, {}));
  const stored = t.db.updateTable('invoices').where('order_id', '=', Number(id));
  const { content } = await t.db
    .selectFrom('invoices')
    .select('content')
    .where('order_id', '=', Number(id))
    .executeTakeFirst();
  await stored.set({ content: JSON.stringify({ ...JSON.parse(content), rows: null }) }).execute();
  const sent = async () =>
    (await mailTo(email)).map(({ subject, attachments }) => `${subject.slice(11)} ${attachments.length}`);

  await sendMail(t.shop);
  expect(await sent()).toEqual(['is placed 0', 'has been shipped 0']);
  expect(await ok(t.admin.get('/mail', { filter: { problems: true } }))).toMatchObject([
    { to: email, status: 'failing', error: expect.stringContaining('attachment') },
  ]);
  for (const _ of [1, 2]) {
    advanceClock(3 * MINUTE);
    await sendMail(t.shop);
  }
  expect(await sent()).toEqual(['is placed 0', 'is paid 0', 'has been shipped 0']);
  await stored.set({ content }).execute();
});

test('a long invoice goes over pages, missing letters are marked, and a queue of PDFs is bounded', async () => {
  const { id } = await guestOrder();
  const [{ number }] = (await t.pay(id)).invoices;
  const issued = await ok(t.admin.get(`/order/${id}/invoices/${number}`));
  const rows = Array.from({ length: 100 }, (_, n) => ({
    ...issued.rows[0],
    name: `Part ${n} ${'long '.repeat(n % 12)}end`,
  }));
  const invoice = { ...issued, rows, buyer: { ...issued.buyer, name: 'Yamada 山田' } };
  const brand = await ok(t.admin.get('/settings'));
  const pages = await pagesOf(await makePdf({ invoice, brand, locale: 'ar-EG' }, t.shop.hangUp));
  for (const { name } of rows)
    expect(pages.filter((page) => page.includes(`${name} 2 $28.75`))).toHaveLength(1);
  for (const [index, page] of pages.slice(0, -1).entries())
    expect(page).toMatch(new RegExp(`Description Qty.*Page ${index + 1} of ${pages.length}`));
  expect(pages[0]).toContain('Yamada \ufffd\ufffd');
  expect(pages.at(-1)).toMatch(/Total \$87.35.*font lacks/);

  const stop = new AbortController();
  const waiting = Array.from({ length: 40 }, () => makePdf({ invoice, brand, locale: 'en' }, stop.signal));
  const refused = await download(t.admin.token, id, number);
  stop.abort();
  expect([refused.statusCode, refused.json().code]).toEqual([503, 'busy']);
  expect((await Promise.allSettled(waiting)).at(-1).status).toBe('rejected');
  expect((await download(t.admin.token, id, number)).statusCode).toBe(200);
});
