import { exportSPKI, generateKeyPair, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/read-config.ts';
import { servicePolicies } from '../../src/site/rendering/service-policies.ts';
import { everyRow } from '../support/books.ts';
import { claims, firebaseShop, googleKey, PROJECT, seconds, sign } from '../support/firebase.ts';
import { ok, testShop } from '../support/shop.ts';

const unsigned = (changes) => new UnsecuredJWT(claims(changes)).encode();
const trade = (t, token, email = 'rider@example.com') => t.as(token).put(`/user/${email}`, { email });
const SETTINGS = { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_API_KEY: 'browser-key' };
const EMULATOR = { FIREBASE_EMULATOR_URL: 'http://127.0.0.1:9099' };

test('only a token that Google signed, for this project and this address, gets a session', async () => {
  const t = await firebaseShop();
  const publicKeyAsSecret = new TextEncoder().encode(await exportSPKI(googleKey.publicKey));
  const refused = {
    'wrong audience': sign(claims({ aud: 'another-project' })),
    'two audiences': sign(claims({ aud: [PROJECT, 'another-project'] })),
    'wrong issuer': sign(claims({ iss: 'https://securetoken.google.com/another-project' })),
    expired: sign(claims({ exp: seconds(-1) })),
    'never expires': sign(claims({ exp: undefined })),
    'issued in the future': sign(claims({ iat: seconds(600) })),
    'signed in in the future': sign(claims({ auth_time: seconds(600) })),
    unsigned: unsigned(),
    'another key': sign(claims(), { key: (await generateKeyPair('RS256')).privateKey }),
    'unknown key id': sign(claims(), { kid: 'key-2' }),
    'no key id': sign(claims(), { kid: undefined }),
    HS256: sign(claims(), { alg: 'HS256', key: publicKeyAsSecret }),
    "another person's address": sign(claims({ email: 'other@example.com' })),
    'no address': sign(claims({ email: undefined })),
    'verified as text': sign(claims({ email_verified: 'false' })),
    'empty uid': sign(claims({ sub: '' })),
    'long uid': sign(claims({ sub: 'u'.repeat(129) })),
    "a tenant's user": sign(claims({ firebase: { tenant: 'tenant-1' } })),
    'not a token': 'a.b.c',
    nothing: '',
  };
  const before = await everyRow(t.db);
  for (const [name, token] of Object.entries(refused)) {
    expect((await trade(t, await token)).status, name).toBe(401);
  }
  const lookalike = await sign(claims({ email: '\u212Aeeper@example.com' }));
  expect((await trade(t, lookalike, 'keeper@example.com')).status).toBe(401);
  expect(await everyRow(t.db)).toEqual(before);

  const idToken = await sign(claims({ email: 'Rider@Example.com', name: ` Test\0Rider${'!'.repeat(200)}` }));
  const { token } = await ok(trade(t, idToken));
  expect(await ok(t.as(token).get('/me'))).toMatchObject({
    name: `Test Rider${'!'.repeat(89)}`,
    email: 'rider@example.com',
    emailVerified: true,
    role: 'customer',
  });
  expect((await t.as(idToken).get('/me')).status).toBe(401);
  expect(t.keys.fetches).toBe(1);
});

test("while Google's keys cannot be had, sign-in says so and then recovers", async () => {
  const t = await firebaseShop();
  t.keys.down = true;
  expect(await t.present()).toMatchObject({ status: 503, body: { code: 'provider_unavailable' } });
  t.keys.down = false;
  expect((await t.enter()).name).toBe('rider');
});

test('unsigned tokens need the emulator setting, which production refuses', async () => {
  const t = await firebaseShop(EMULATOR);
  await ok(trade(t, unsigned()));
  for (const changes of [{ aud: 'another-project' }, { exp: seconds(-1) }]) {
    expect((await trade(t, unsigned(changes))).status).toBe(401);
  }
  const start = (env) => () => readConfig({ ...SETTINGS, ...EMULATOR, ...env });
  expect(start({ NODE_ENV: 'production' })).toThrow(/FIREBASE_EMULATOR_URL.*production refuses/);
  expect(start({ FIREBASE_PROJECT_ID: 'real-shop' })).toThrow(/starts with demo-/);
  expect(start({ FIREBASE_API_KEY: '' })).toThrow(/FIREBASE_API_KEY is needed/);
  expect(() => readConfig({ ADMIN_EMAIL: 'owner@example.com' })).toThrow(/go together/);
});

test("browsers get Firebase's settings, and its hosts, only when and where they need them", async () => {
  const [plain, t] = [await testShop(), await firebaseShop()];
  expect((await ok(plain.visitor.get('/settings'))).firebase).toBeNull();
  expect((await trade(plain, await sign(claims()))).status).toBe(401);
  expect((await ok(t.visitor.get('/settings'))).firebase).toMatchObject({
    projectId: PROJECT,
    apiKey: 'browser-key',
    authDomain: `${PROJECT}.firebaseapp.com`,
    emulatorUrl: null,
  });
  const hosts = ({ shop }, path) =>
    servicePolicies(shop, path).flatMap((policy) => Object.values(policy).flat());
  const calls = ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com'];
  expect(hosts(t, '/login')).toEqual([
    ...calls,
    'https://apis.google.com',
    `https://${PROJECT}.firebaseapp.com`,
  ]);
  expect(hosts(t, '/dashboard')).toEqual(calls);
  expect([hosts(t, '/'), hosts(t, '/purchase'), hosts(plain, '/login')]).toEqual([[], [], []]);
});
