import { vi } from 'vitest';

/** Answers every request alike, and returns the list in which the requests are noted. */
export function answerWith(body, init) {
  const requests = [];
  vi.stubGlobal('fetch', async (address, { method, headers, body: sent }) => {
    const url = new URL(address, 'http://shop.invalid');
    const query = Object.fromEntries([...url.searchParams].map(([name, text]) => [name, JSON.parse(text)]));
    requests.push({ method, path: url.pathname, query, headers, body: sent && JSON.parse(sent) });
    return Response.json(body, init);
  });
  return requests;
}
