import { readFileSync } from 'node:fs';
import { button } from '../storefront/helpers.ts';

/** Runs in the page: the little that the SDK asks of Google's script, which relays the popup's answer. */
function relay() {
  const frame = {
    restyle: async () => {},
    ping: async (answer) => answer(),
    // The SDK's callback throws even after a good answer, which Google's script swallows.
    send: (type, _message, answer) =>
      Promise.resolve([{ [type]: true }])
        .then(answer)
        .catch(() => {}),
    register: (_type, listener) => Object.assign(window, { answerPopup: listener }),
  };
  const iframes = { Iframe: {}, getContext: () => ({ open: (_options, opened) => opened(frame) }) };
  window.gapi = { load: (_name, { callback }) => Object.assign(window.gapi, { iframes }) && callback() };
  window[new URL(document.currentScript.src).searchParams.get('onload')]();
}

/** Presses the Google button, with stand-ins for Google's script and window. Gives the way to pick an account. */
export async function openGooglePopup(page) {
  const context = page.context();
  await context.route('https://apis.google.com/js/api.js*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${relay})()` }),
  );
  await context.route('**/emulator/auth/handler*', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, 'Login With Google').click()]);
  await popup.waitForURL(/eventId/);
  const { origin, pathname, searchParams } = new URL(popup.url());

  const pick = (account) => {
    const answer = { providerId: searchParams.get('providerId'), id_token: googleToken(account) };
    return page.evaluate((authEvent) => void window.answerPopup({ authEvent }), {
      type: searchParams.get('authType'),
      eventId: searchParams.get('eventId'),
      urlResponse: `${origin}${pathname}?${new URLSearchParams(answer)}`,
      sessionId: 'unused',
    });
  };
  return { pick, close: () => popup.close() };
}

function googleToken({ name, email }) {
  return JSON.stringify({ sub: `google-${email}`, name, email, email_verified: true });
}

/** Signs in to the emulator with a Google credential, by the real SDK in a page of its own. Gives the ID token. */
export async function idTokenByCredential(context, emulator, account) {
  const page = await context.newPage();
  for (const part of ['app', 'auth']) {
    const file = new URL(`../../node_modules/firebase/firebase-${part}-compat.js`, import.meta.url);
    await page.addScriptTag({ content: readFileSync(file, 'utf8') });
  }
  const idToken = await page.evaluate(
    async ([url, token]) => {
      const auth = firebase.initializeApp({ apiKey: 'demo-key' }).auth();
      auth.useEmulator(url);
      const { user } = await auth.signInWithCredential(firebase.auth.GoogleAuthProvider.credential(token));
      return user.getIdToken();
    },
    [emulator.url, googleToken(account)],
  );
  await page.close();
  return idToken;
}
