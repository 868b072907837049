import { vi } from 'vitest';

function parsed(text) {
  return /^[[{]/.test(text) ? JSON.parse(text) : text;
}

/** Answers each request by its path, and returns the list in which the requests are noted. */
export function answerBy(answer) {
  const requests = [];
  vi.stubGlobal('fetch', async (address, { method, headers, body }) => {
    const url = new URL(address, 'http://shop.invalid');
    const query = Object.fromEntries([...url.searchParams].map(([name, text]) => [name, parsed(text)]));
    requests.push({ method, path: url.pathname, query, headers, body: body && JSON.parse(body) });
    return answer(url.pathname, requests.at(-1));
  });
  return requests;
}

export function answerWith(body, init) {
  return answerBy(() => Response.json(body, init));
}
