import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { openShop } from '../../src/open-shop.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { insertUser } from '../../src/people/users/users.ts';
import { createLog } from '../../src/platform/config/log.ts';
import { readConfig } from '../../src/read-config.ts';
import { watchAnswers } from './answers.ts';
import { expectBooksToBalance } from './books.ts';
import { migratedDataFolder } from './data-folder.ts';
import { emptyDatabase } from './database.ts';

export const PART = {
  name: 'Clutch Cable',
  minqty: 0,
  maxqty: 11,
  price: 19.99,
  description: 'Lined steel',
  img: '/a.svg',
};

/** Calls the API as one person. Each call gives `{status, body, headers}`. */
function caller(app, token) {
  const call = async (method, path, payload, { headers, ...options } = {}) => {
    const response = await app.inject({
      method,
      url: `/api${path}`,
      payload,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      ...options,
    });
    const isJson = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      body: isJson ? response.json() : response.body,
      headers: response.headers,
    };
  };
  const get = (path, query = {}) => {
    const search = new URLSearchParams(
      Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]),
    );
    return call('GET', search.size ? `${path}${path.includes('?') ? '&' : '?'}${search}` : path);
  };
  const methods = ['post', 'put', 'delete'].map((name) => [
    name,
    (...rest) => call(name.toUpperCase(), ...rest),
  ]);
  return { token, call, get, ...Object.fromEntries(methods) };
}

/** The body of a call that must succeed. */
export async function ok(call) {
  const { status, body } = await call;
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** Moves the clock on, until the test ends. Timers stay real. */
export function advanceClock(milliseconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

/** The real app on a real, empty database, with an admin and a customer. Call `close` when done. */
export async function openTestShop(env = {}) {
  const dataDir = env.DATA_DIR ?? (await migratedDataFolder());
  const database = await emptyDatabase();
  const settings = {
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    SAMPLE_DATA: 'false',
    RATE_LIMIT: 'off',
    ...env,
  };
  const config = readConfig(settings);
  const logs = [];
  const shop = await openShop(config, createLog(config, { write: (line) => logs.push(line) }));
  // No test cuts the power, and waiting for the disk at every commit is much of their time.
  if (!config.databaseUrl) await sql`pragma synchronous = off`.execute(shop.db);
  const app = await buildApp(shop);
  const wrongAnswers = watchAnswers(app);

  let users = 0;
  async function user(role = 'customer') {
    const number = ++users;
    const details = { name: `Test ${role} ${number}`, email: `${role}${number}@example.com` };
    const { id } = await insertUser(shop.db, { ...details, role, password_hash: null });
    return { id, ...details, ...caller(app, await issueToken(shop.db, 'session', id)) };
  }
  const admin = await user('admin');
  const customer = await user();

  return {
    shop,
    app,
    db: shop.db,
    settings,
    logs,
    wrongAnswers,
    admin,
    customer,
    user,
    visitor: caller(app),
    as: (token) => caller(app, token),
    addPart: async (fields = {}) => (await ok(admin.post('/addpart', { ...PART, ...fields }))).insertedId,
    part: (id) => ok(admin.get(`/parts/${id}`)),
    placeOrder: async (partId, orderData = 1, buyer = customer) =>
      (await ok(buyer.post('/order', { partId, orderData, phone: '555 0100' }))).insertedId,
    order: (id) => ok(admin.get(`/order/${id}`)),
    pay: (id) => ok(admin.post(`/order/${id}/payments`, { method: 'offline' })),
    async close() {
      try {
        expect(wrongAnswers, 'answers that differ from their schemas').toEqual([]);
        await expectBooksToBalance(shop.db);
        expect(logs.filter((line) => line.includes('A request failed'))).toEqual([]);
      } finally {
        await app.close();
        await shop.db.destroy();
        await database.drop();
        rmSync(settings.DATA_DIR, { recursive: true, force: true });
      }
    },
  };
}

/**
 * A shop for one test. When the test ends, stock and money must add up, no request may have crashed, and every
 * JSON answer must have matched its schema.
 */
export async function testShop(env) {
  const shop = await openTestShop(env);
  onTestFinished(() => shop.close());
  return shop;
}

/** The same for all the tests of a file, which saves opening a shop for each. Await it at the top of the file. */
export async function fileShop(env) {
  const shop = await openTestShop(env);
  afterAll(() => shop.close());
  return shop;
}
