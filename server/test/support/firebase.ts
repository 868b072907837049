import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { tokenVerifier } from '../../src/people/sessions/firebase/verify-token.ts';
import { readConfig } from '../../src/read-config.ts';
import { localServer } from './local-server.ts';
import { ok, testShop } from './shop.ts';

export const PROJECT = 'demo-shop';
export const googleKey = await generateKeyPair('RS256');
const keySet = { keys: [{ ...(await exportJWK(googleKey.publicKey)), kid: 'key-1', alg: 'RS256' }] };

export const seconds = (offset = 0) => Math.floor(Date.now() / 1000) + offset;

/** The claims of a Firebase ID token for a verified address, with changes. */
export function claims(changes = {}) {
  return {
    iss: `https://securetoken.google.com/${PROJECT}`,
    aud: PROJECT,
    sub: 'uid-1',
    iat: seconds(),
    exp: seconds(3600),
    auth_time: seconds(),
    email: 'rider@example.com',
    email_verified: true,
    firebase: { sign_in_provider: 'password' },
    ...changes,
  };
}

export function sign(payload, { key = googleKey.privateKey, ...header } = {}) {
  return new SignJWT(payload).setProtectedHeader({ alg: 'RS256', kid: 'key-1', ...header }).sign(key);
}

/** A stand-in for Google's key set, with the settings that point a shop at it. */
async function keyServer() {
  const keys = { down: false, fetches: 0 };
  const url = await localServer((_request, response) => {
    keys.fetches++;
    response.writeHead(keys.down ? 503 : 200).end(JSON.stringify(keySet));
  });
  const env = { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_API_KEY: 'browser-key', FIREBASE_KEYS_URL: url };
  return { keys, env };
}

function withSignIn(t, keys) {
  const present = async (changes) => {
    const payload = claims(changes);
    return t.as(await sign(payload)).put(`/user/${payload.email}`, { email: payload.email });
  };
  const enter = async (changes) => {
    const session = t.as((await ok(present(changes))).token);
    return { ...session, ...(await ok(session.get('/me'))) };
  };
  return { ...t, keys, present, enter };
}

/** `present` shows the shop a token with those claims. `enter` must succeed, and gives the signed-in user. */
export async function firebaseShop(settings = {}) {
  const { keys, env } = await keyServer();
  return withSignIn(await testShop({ ...env, ...settings }), keys);
}

/** Moves a shop that has been running on built-in accounts to Firebase. */
export async function switchToFirebase(t) {
  const { keys, env } = await keyServer();
  t.shop.config = readConfig({ ...t.settings, ...env });
  t.shop.firebase = tokenVerifier(t.shop.config.firebase, t.shop.log);
  return withSignIn(t, keys);
}
