import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importCustomers } from '../../src/office/customer-imports/import-customers.ts';
import { everyRow } from '../support/books.ts';
import { command } from '../support/command.ts';
import { firebaseShop } from '../support/firebase.ts';
import { fileShop, ok } from '../support/shop.ts';
import { importList, outcomes } from './support.ts';

const SHOPIFY =
  'First Name,Last Name,Email,Accepts Email Marketing,Default Address Company,Default Address Address1,Default Address City,Default Address Province Code,Default Address Country Code,Default Address Zip,Phone';
const rider = (email, street = '1 Test Street') =>
  `Test,Rider,${email},yes,,${street},Boston,MA,US,'02134,'+16175550100`;
const ADDRESS = {
  name: 'Test Rider',
  line1: '1 Test Street',
  line2: '',
  city: 'Boston',
  region: 'MA',
  postalCode: '02134',
  country: 'US',
};

const t = await fileShop();

const bring = (rows, apply) => importList(t, importCustomers, rows, apply);
const contact = (email) => ok(t.admin.get(`/user/contact/${email}`));

test("Shopify's export is previewed with its reasons, mails nobody, and changes nothing the second time", async () => {
  const file = [
    SHOPIFY,
    rider('One@Example.com'),
    rider('one@example.com'),
    rider(''),
    rider('one at example.com'),
    rider('wide@example.com', '1, Test Street'),
    ',,two@example.com,no,Test Garage,2 Test Street,Boston,Massachusetts,United States,2134,1.61756E+10',
    'Test,Three,three@example.com,no,,3 Test Street,Boston,,Atlantis,,',
  ];
  const before = await everyRow(t.db);
  const preview = await bring(file, false);
  expect(await everyRow(t.db)).toEqual(before);
  expect(preview.notes).toEqual(['Not used: Accepts Email Marketing.']);
  expect(outcomes(preview)).toEqual([
    'create',
    'refuse: Row 2 has the same e-mail address.',
    'refuse: It has no e-mail address, which an account needs.',
    'refuse: "one at example.com" is not an e-mail address.',
    'refuse: It has more cells than the file has columns. Look for a stray separator.',
    'create: "1.61756E+10" is no phone number, and is left out.',
    'create: The address is left out, because the country "Atlantis" is unknown.',
  ]);

  expect((await bring(file)).rows).toEqual(preview.rows);
  expect(await contact('one@example.com')).toEqual({ address: ADDRESS, phone: '+16175550100' });
  expect((await contact('two@example.com')).address).toEqual({
    ...ADDRESS,
    name: 'two, Test Garage',
    line1: '2 Test Street',
  });
  const after = await everyRow(t.db);
  expect([after.mails, after.tokens]).toEqual([before.mails, before.tokens]);
  expect((await bring(file)).counts).toMatchObject({ create: 0, update: 0, unchanged: 3 });
  expect(await everyRow(t.db)).toEqual(after);
  expect(outcomes(await bring([SHOPIFY, rider('one@example.com', '9 New Street')]))).toEqual(['update']);
  expect((await contact('one@example.com')).address.line1).toBe('9 New Street');
});

test('what a spreadsheet or a printout adds to a list is no customer, and no part of an address', async () => {
  const header = 'Email,Address1,City,Country,Zip';
  const { rows } = await bring(
    [
      '```csv',
      header,
      'six@example.com,6 Test Street,Dresden,DE,="01067"',
      header,
      'seven@example.com,7 Test Street,Dresden,DE,1067.0',
      'Total,2',
      '```',
    ],
    false,
  );
  expect(rows).toMatchObject([
    { row: 3, outcome: 'create', detail: '6 Test Street, 01067, Dresden, DE' },
    { row: 5, outcome: 'create', detail: '7 Test Street, 01067, Dresden, DE' },
  ]);
  // A program that imports the day's new customers may have none.
  expect((await bring([header])).rows).toEqual([]);
});

test("WooCommerce's exports give the shipping address, else the billing one, and never a role or password", async () => {
  const { notes } = await bring([
    'user_email;user_pass;roles;first_name;billing_address_1;billing_city;billing_country;shipping_address_1;shipping_city;shipping_country',
    'four@example.com;secret-1;administrator;Test Four;4 Bill Street;Köln;DE;4 Ship Street;Delft;NL',
    'five@example.com;;customer;Test Five;5 Bill Street;Köln;DE;;;',
  ]);
  expect(notes).toEqual(['Not used: user_pass, roles.']);
  expect((await contact('four@example.com')).address).toMatchObject({
    line1: '4 Ship Street',
    country: 'NL',
  });
  expect((await contact('five@example.com')).address).toMatchObject({ name: 'Test Five', city: 'Köln' });
  expect(await ok(t.admin.get('/user', { filter: { q: 'test four' } }))).toMatchObject([
    { role: 'customer', awaitsOwner: true },
  ]);

  const report = await bring([
    'Name,Email,Country / Region,City,Postal code',
    'Test Six,six@example.com,NL,Delft,2611 AA',
  ]);
  expect([outcomes(report), report.notes]).toEqual([
    ['create'],
    [expect.stringContaining('no column for the street')],
  ]);
  await expect(bring(['SKU,Price', 'A,1'])).rejects.toThrow('no column is named "Email"');
});

test('only the mailed link opens an imported account, after which an import leaves it alone', async () => {
  const email = 'seven@example.com';
  await bring([SHOPIFY, rider(email)]);
  const details = { email, name: 'Stranger', password: 'secret-1' };
  for (const path of ['/auth/signup', '/auth/login'])
    expect(await t.visitor.post(path, details)).toMatchObject({
      status: 409,
      body: { code: 'account_moved' },
    });
  for (const caller of [t.visitor, t.customer])
    expect((await caller.put(`/user/${email}`, { email })).status).toBe(401);

  await ok(t.visitor.post('/auth/forgot-password', { email }));
  const [mail, ...others] = await t.db
    .selectFrom('mails')
    .selectAll()
    .where('recipient', '=', email)
    .execute();
  expect([mail.subject, others]).toEqual(['Choose a password for our new shop', []]);
  const token = JSON.parse(mail.content).action.path.split('#')[1];
  const { idToken } = await ok(t.visitor.post('/auth/reset-password', { token, password: 'secret-2' }));
  const owner = t.as((await ok(t.as(idToken).put(`/user/${email}`, { email }))).token);
  expect(await ok(owner.get('/me/address'))).toEqual({ address: ADDRESS });

  await ok(owner.put('/me', { name: 'My Own Name' }));
  const before = await everyRow(t.db);
  expect(outcomes(await bring([SHOPIFY, rider(email, '9 New Street')]))).toEqual(['unchanged']);
  expect(await everyRow(t.db)).toEqual(before);
});

test('an account from before the import gets an address only if its e-mail address is confirmed', async () => {
  const confirmed = await t.user();
  await t.db.updateTable('users').set({ email_status: 'verified' }).where('id', '=', confirmed.id).execute();
  const report = await bring([SHOPIFY, ...[confirmed, t.customer, t.admin].map(({ email }) => rider(email))]);
  expect(outcomes(report)).toEqual([
    'update',
    expect.stringContaining('not confirmed'),
    expect.stringContaining('team'),
  ]);
  expect(await ok(confirmed.get('/me/address'))).toEqual({ address: ADDRESS });
  expect((await ok(confirmed.get('/me'))).name).toBe(confirmed.name);
  expect(await ok(t.customer.get('/me/address'))).toEqual({ address: null });
});

test('with Firebase, only a verified identity gets an imported account and its address', async () => {
  const shop = await firebaseShop();
  await importList(shop, importCustomers, [SHOPIFY, rider('one@example.com'), rider('two@example.com')]);
  expect((await shop.present({ email: 'one@example.com', email_verified: false })).body.code).toBe(
    'verify_email',
  );
  await shop.enter({ sub: 'second', email: 'earlier@example.com' });
  for (const claim of [{ email: 'one@example.com' }, { sub: 'second', email: 'two@example.com' }]) {
    const owner = await shop.enter({ ...claim, email_verified: true });
    expect(await ok(owner.get('/me/address'))).toEqual({ address: ADDRESS });
  }
});

test('the command imports a file', async () => {
  const file = join(t.settings.DATA_DIR, 'customers.csv');
  writeFileSync(file, [SHOPIFY, rider('eight@example.com'), rider('')].join('\n'));
  const { code, stdout } = await command(['import-customers', file, '--apply'], t.settings);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^Row 3 is refused.*1 new.*1 refused\.\nApplied/s),
  ]);
  expect((await contact('eight@example.com')).address).toEqual(ADDRESS);
});
