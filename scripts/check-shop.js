import assert from 'node:assert/strict';

// These use the parts of a shop that need files beside its code: pages, the renderer and the fonts.

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function checkPages(url) {
  const expected = {
    '/': 'Business Summary',
    '/parts': 'Clutch Cable',
    '/parts/clutch-cable': 'schema.org',
    '/admin': '/admin/assets/',
    '/illustrations/404.svg': '<svg',
    '/api/parts': 'Clutch Cable',
    '/api/health': 'ok',
    '/api/docs': 'List parts',
  };
  for (const [path, words] of Object.entries(expected)) {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    assert.ok((await response.text()).includes(words), `${path} should hold "${words}"`);
  }
}

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

/**
 * @param {string} url
 * @param {string} route
 * @param {string} [token]
 * @param {object} [body]
 * @returns {Promise<Response>}
 */
async function call(url, route, token, body) {
  const [method, path] = route.split(' ');
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
  assert.equal(response.status, 200, path);
  return response;
}

/**
 * @param {Promise<Response>} response
 * @returns {Promise<Record<string, string>>}
 */
async function answerOf(response) {
  return /** @type {Promise<Record<string, string>>} */ ((await response).json());
}

/**
 * @param {string} url
 * @param {string} token
 * @returns {Promise<void>}
 */
async function checkSaving(url, token) {
  await call(url, 'PUT /settings', token, { appearance: { name: 'Sample Moto' } });
  for (const path of ['/', '/blogs', '/portfolio', '/no-such-page'])
    assert.match(await (await fetch(url + path)).text(), /Sample Moto<\/title>/, path);

  const page = { title: 'Sample workshop', body: 'Open **on Saturdays**.' };
  const { insertedId: id } = await answerOf(call(url, 'POST /pages', token, page));
  const { address } = await answerOf(call(url, `GET /pages/${id}`, token));
  assert.match(await (await fetch(url + address)).text(), /Open <strong>on Saturdays<\/strong>/);
}

/**
 * @param {string} url
 * @param {string} token
 * @returns {Promise<void>}
 */
async function checkInvoice(url, token) {
  const name = 'Łożysko Подшипник Ρουλεμάν';
  const part = { name, description: 'A sample.', img: '/a.svg', price: 12.34, minqty: 0, maxqty: 9 };
  const { insertedId: partId } = await answerOf(call(url, 'POST /addpart', token, part));
  const sale = { custName: 'Walk-in', lines: [{ partId, quantity: 2 }], payment: 'paid' };
  const { insertedId: id } = await answerOf(call(url, 'POST /order/counter', token, sale));
  const pdf = await call(url, `GET /order/${id}/invoices/INV-000001/pdf`, token);

  // A fresh clone has no packages until it has been packed.
  const { extractText } = await import('unpdf');
  const { text } = await extractText(await pdf.arrayBuffer(), { mergePages: true });
  for (const words of ['INV-000001', name, '24.68'])
    assert.ok(text.includes(words), `The invoice should hold "${words}":\n${text}`);
}

/**
 * The shop must be new, with its samples and `OWNER`.
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function checkShop(url) {
  await checkPages(url);
  const { idToken } = await answerOf(call(url, 'POST /auth/login', undefined, OWNER));
  const { token = '' } = await answerOf(call(url, `PUT /user/${OWNER.email}`, idToken, {}));
  await checkSaving(url, token);
  await checkInvoice(url, token);
}
