import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { settlementOf } from '@motorcycle-parts/shared/selling/statements/settlement';
import { parse } from 'csv-parse/sync';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { lettersTo } from '../support/letters.ts';
import { pagesOf, textOf } from '../support/pdf.ts';
import { ok, testShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';
import { openLedgerShop, setDay } from './ledger-shop.ts';

const TODAY = '2031-06-15';
const keyed = (key) => ({ headers: { 'idempotency-key': key } });
const openOf = ({ open }) => open.map((invoice) => invoice.open);
const csvOf = async (path) => parse(await ok(t.admin.get(path)), { bom: true, columns: true });

let t;
beforeAll(async () => {
  t = await openLedgerShop(TODAY);
});
beforeEach(() => setDay(TODAY));
afterAll(() => t.close());

/** Invoices an amount on each of the days, with 30 days to pay. */
async function accountWith(invoices, terms) {
  const her = await t.account(terms);
  for (const [day, amount] of Object.entries(invoices)) {
    setDay(day);
    await her.invoice(amount, `Job ${amount}`);
  }
  setDay(TODAY);
  return her;
}

test('payments settle the oldest invoices as the form foretells, and credit goes to the next', async () => {
  const her = await t.account();
  const orders = [await her.invoice(100), await her.invoice(50), await her.invoice(30)];
  const foretold = settlementOf(await her.statement(), 120.1);
  await ok(her.pay(120.1, { reference: 'June' }));
  expect(foretold).toMatchObject({ invoices: [{ left: 0 }, { left: 29.9 }], balance: 59.9 });
  expect(await her.statement()).toMatchObject({ balance: 59.9, open: [{ open: 29.9 }, { open: 30 }] });
  expect(await Promise.all(orders.map(t.order))).toMatchObject([
    { paid: true },
    { amountDue: 29.9 },
    { paid: false },
  ]);

  // A credit note for a settled invoice frees its money for the next.
  await ok(t.admin.post(`/order/${orders[0]}/refunds`, { amount: 40 }));
  expect(openOf(await her.statement())).toEqual([19.9]);
  await ok(her.pay(50));
  await her.order(5);
  expect(await her.statement()).toMatchObject({
    balance: -30.1,
    open: [],
    ages: { notDue: 0 },
    onOrder: 5,
    available: 10_025.1,
  });
  await her.invoice(40);
  const statement = await her.statement();
  expect(statement).toMatchObject({ balance: 9.9, closing: 9.9, open: [{ total: 40, open: 9.9 }] });
  expect(statement.entries.map(({ kind, balance }) => `${kind} ${balance}`)).toEqual([
    'invoice 100',
    'invoice 150',
    'invoice 180',
    'credit_note 140',
    'invoice 180',
    'payment 59.9',
    'payment 9.9',
  ]);
});

test('a payment is recorded once, reversed once, and paid back only as far as there is credit', async () => {
  const her = await t.account({ company: '=Sample' });
  const order = await her.invoice(60);
  const tries = await Promise.all([1, 2, 3].map(() => ok(her.pay(100, { tender: 'cash' }, keyed('a')))));
  const [id, ...others] = new Set(tries.map(({ insertedId }) => insertedId));
  expect(others).toEqual([]);
  expect((await her.payBack(100, keyed('a'))).body.code).toBe('key_reused');
  expect(await ok(t.admin.get('/attempts?key=a'))).toEqual({ state: 'done', id: String(her.id) });

  const paybacks = await Promise.all([1, 2, 3].map(() => her.payBack(25)));
  expect(paybacks.map(({ body }) => body.code).sort()).toEqual(['not_in_credit', 'not_in_credit', undefined]);
  const [one, other] = await Promise.all([ok(t.reverse(id)), ok(t.reverse(id))]);
  expect(one).toEqual(other);
  expect((await t.reverse(one.insertedId)).body.code).toBe('is_reversal');
  expect((await ok(t.admin.get('/attempts?key=a'))).state).toBe('void');
  expect(await t.order(order)).toMatchObject({ paid: false, amountDue: 60 });

  // She owes what was paid back as well, and that has no invoice.
  const statement = await her.statement();
  expect(statement).toMatchObject({
    balance: 85,
    ages: { notDue: 85 },
    entries: [{}, { reversed: true }, { kind: 'payback', amount: 25 }, { kind: 'reversal', tender: 'cash' }],
  });
  await ok(her.pay(30));
  expect(openOf(await her.statement())).toEqual([settlementOf(statement, 30).invoices[0].left]);

  const rows = await csvOf(`/reports/account-payments.csv?from=${TODAY}&to=${TODAY}`);
  expect(rows.filter((row) => row['E-mail'] === her.email)).toMatchObject([
    { Number: id, Kind: 'payment', Method: 'cash', Amount: '100', Company: "'=Sample" },
    { Kind: 'payback', Amount: '-25' },
    { Kind: 'reversal', Reverses: id, Amount: '-100' },
    { Amount: '30' },
  ]);
});

test('a payment that cannot be right is refused', async () => {
  const her = await t.account();
  const bad = [[0], [-5], [1.005], ['1,50'], [1, { day: '2031-06-16' }], [1, { day: '2030-06-15' }]];
  for (const [amount, more] of bad) expect((await her.pay(amount, more)).status).toBe(400);
  expect((await t.admin.post(`/user/payments/${t.customer.email}`, { amount: 1 })).body.code).toBe(
    'no_account',
  );
  expect((await t.admin.post('/user/payments/nobody@example.com', { amount: 1 })).status).toBe(404);
  expect((await her.get('/user/statement/nobody@example.com')).status).toBe(403);
  expect(await her.statement()).toMatchObject({ balance: 0, entries: [] });
});

test('a payment fixes the currency, and goes with the practice orders', async () => {
  const fresh = await testShop();
  const { email } = await workshop(fresh);
  const pay = (amount) => fresh.admin.post(`/user/payments/${email}`, { amount }, keyed('a'));
  const statement = () => ok(fresh.admin.get(`/user/statement/${email}`));
  const [, change] = await Promise.all([ok(pay(5)), fresh.admin.put('/settings', { currency: 'JPY' })]);
  expect(await statement()).toMatchObject({ balance: -5, currency: change.status === 200 ? 'JPY' : 'USD' });
  expect((await fresh.admin.put('/settings', { currency: 'EUR' })).body.code).toBe('practice_payments');

  await ok(fresh.admin.post('/settings/end-practice', { removeOrders: 0 }));
  await ok(pay(7));
  expect((await statement()).balance).toBe(-7);
});

test("ages and periods follow the shop's calendar, and a long statement is cut without changing its sums", async () => {
  // They are 91, 90, 61, 60, 31, 30, 1 and 0 days late.
  const days = ['02-14', '02-15', '03-16', '03-17', '04-15', '04-16', '05-15', '05-16'];
  const her = await accountWith(Object.fromEntries(days.map((day, index) => [`2031-${day}`, 2 ** index])));
  expect(await her.statement()).toMatchObject({
    overdue: 127,
    ages: { over90: 1, upTo90: 6, upTo60: 24, upTo30: 96, notDue: 128 },
    from: '2031-05-01',
    opening: 63,
    entries: [{ reference: 'Job 64' }, { balance: 255 }],
  });
  setDay(TODAY, '23:30');
  await ok(her.pay(2, { day: '2031-04-15' }));
  const april = await her.statement('from=2031-04-01&to=2031-04-30');
  expect(april).toMatchObject({ date: '2031-06-16', balance: 253, overdue: 253, opening: 15, closing: 61 });
  expect(april.entries.map(({ balance }) => balance)).toEqual([31, 29, 61]);
  expect(april.open[0]).toMatchObject({ dueOn: '2031-03-17', daysOverdue: 91, total: 2, open: 1 });

  const { statementRows } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { statementRows }));
  LIMITS.statementRows = 2;
  expect(await her.statement('from=2031-01-01&to=2031-04-30')).toMatchObject({
    open: [{ open: 1 }, { open: 4 }],
    openCount: 7,
    overdue: 253,
    leftOut: 5,
    opening: 31,
    entries: [{ kind: 'payment' }, { balance: 61 }],
  });
});

test('the figures of a statement agree while invoices and payments come in', async () => {
  const her = await accountWith({ '2031-04-01': 40 });
  const rounds = Array.from({ length: 8 }, () => [
    her.statement(),
    ok(her.pay(3)),
    her.statement(),
    her.invoice(2),
  ]);
  const statements = (await Promise.all(rounds.flat())).filter((answer) => answer.entries);
  for (const { balance, open, ages, opening, entries, closing } of statements) {
    const sums = [sum(open, (each) => each.open), sum(Object.values(ages), Number), closing];
    expect([...sums, opening + sum(entries, ({ amount }) => amount)]).toEqual(Array(4).fill(balance));
    expect(opening).toBe(40);
  }
  expect((await her.statement()).balance).toBe(32);
});

test('the owner sees who owes what, and reminds those who are overdue once', async () => {
  const before = await ok(t.admin.get('/debtors/totals'));
  const late = await accountWith({ '2031-03-01': 10, '2031-06-01': 5 }, { company: 'Listed Late' });
  const prompt = await accountWith({ '2031-06-01': 70 }, { company: 'listed early' });
  const [ahead, settled] = [
    await t.account({ company: 'Listed Ahead' }),
    await accountWith({ '2031-03-01': 9 }, { company: 'Listed Settled' }),
  ];
  await ok(ahead.pay(8));
  await ok(settled.pay(9));
  const list = (sort, standing) => ok(t.admin.get('/debtors', { sort, filter: { q: 'listed', standing } }));
  const balances = async (...asked) => (await list(...asked)).map(({ balance }) => balance);
  expect(await balances(['name', 'ASC'])).toEqual([-8, 70, 15]);
  expect(await balances(['balance', 'DESC'])).toEqual([70, 15, -8]);
  for (const field of ['daysOverdue', 'ages.upTo90']) expect((await balances([field, 'DESC']))[0]).toBe(15);
  expect(await balances(['name', 'ASC'], 'credit')).toEqual([-8]);
  const totals = await ok(t.admin.get('/debtors/totals'));
  expect(
    ['owed', 'overdue', 'credit', 'accounts'].map((name) => Math.round(totals[name] - before[name])),
  ).toEqual([85, 10, 8, 3]);
  expect((await ok(t.admin.get('/reports/overview'))).overdueAccounts).toBe(totals.overdueAccounts);

  const remind = (preview) =>
    ok(t.admin.post('/debtors/mail', { kind: 'reminder', filter: { q: 'listed' }, preview }));
  expect(await remind(true)).toMatchObject({ debtors: [{ email: late.email }], skipped: [{ count: 2 }] });
  expect(sum(await Promise.all([remind(), remind()]), ({ changed }) => changed)).toBe(1);
  expect(await list(['remindedOn', 'DESC'], 'overdue')).toMatchObject([
    { overdue: 10, daysOverdue: 76, remindedOn: TODAY },
  ]);
  expect(await csvOf('/debtors.csv?q=listed&standing=overdue')).toMatchObject([
    { Company: 'Listed Late', Balance: '15', 'Not yet due': '5', '61–90 days': '10', Reminded: TODAY },
  ]);

  const mail = (kind) => t.admin.post(`/user/statement/${prompt.email}/mail`, { kind }, keyed('mail'));
  expect((await mail('reminder')).body.code).toBe('nothing_overdue');
  expect(await ok(mail('statement'))).toEqual(await ok(mail('statement')));
  const letters = await lettersTo(t.db, prompt.email);
  expect(letters.filter(({ subject }) => subject.includes('statement'))).toHaveLength(1);
});

test('the PDF has the whole statement, and a reminder brings the one that its words speak of', async () => {
  await ok(t.admin.put('/settings', { accountInstructions: 'To the sample bank' }));
  const her = await accountWith({ '2031-05-01': 100, '2031-06-01': 20 }, { vatNumber: 'NL111' });
  for (let count = 0; count < 20; count++) await ok(her.pay(1, { reference: `Part ${count}` }));
  const url = `/api/user/statement/${her.email}/pdf`;
  const { rawPayload } = await t.app.inject({ url, headers: { authorization: `Bearer ${her.token}` } });
  const pages = await pagesOf(rawPayload);
  expect(pages).toHaveLength(2);
  expect(pages[0]).toMatch(
    /Balance \$100.00 Overdue \$80.00.*Sample Parts Ltd.*Sample Workshop.*NL111.*How to pay To the sample bank/,
  );
  expect(pages[0]).toMatch(
    /May 1, 2031 INV-\d+ · Order #\d+ · Job 100 May 31, 2031 15 days \$100.00 \$80.00/,
  );
  expect(pages[1]).toMatch(/Part 19 -\$1.00 \$100.00 Jun 15, 2031 Closing balance \$100.00/);

  await t.db.deleteFrom('mails').execute();
  await ok(t.admin.post(`/user/statement/${her.email}/mail`, { kind: 'reminder' }));
  await ok(her.pay(5));
  await sendMail(t.shop);
  const folder = join(t.settings.DATA_DIR, 'mail');
  const [file] = readdirSync(folder).sort();
  const { subject, text, attachments } = await simpleParser(readFileSync(join(folder, file)));
  expect(subject).toBe('Reminder: $80.00 is overdue');
  expect(text).toMatch(/To the sample bank.*\(Job 100\), due May 31, 2031: \$80.00\nOverdue/s);
  expect(await textOf(attachments[0].content)).toBe(pages.join(' '));
});
