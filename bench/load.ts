import autocannon from 'autocannon';
import type { Call } from './workloads.ts';

const CONNECTIONS = 16;

/** A browser sends its token to the API, and only its cookie for a page. */
function tradeHeaders(path: string, authorization: string): Record<string, string> {
  return path.startsWith('/api/') ? { authorization } : { cookie: 'prices=own' };
}

/** Makes single calls to the API with a token. A refusal fails the run. */
export function callAs(
  url: string,
  token: string | undefined,
): (method: string, path: string, body?: unknown) => Promise<unknown> {
  return async (method, path, body) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
}

/** Requests a second from 16 connections, each with a buyer and calls of its own. Any wrong answer fails the run. */
export async function load(url: string, calls: Call[], tokens: string[], seconds: number): Promise<number> {
  let [clients, wrong] = [0, ''];
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    setupClient(client) {
      const number = clients++;
      const buyer = { authorization: `Bearer ${tokens[number]}`, 'content-type': 'application/json' };
      const own = calls.filter((_, index) => index % CONNECTIONS === number);
      client.setRequests(
        own.map(({ expected, signedIn, ...call }) => ({
          ...call,
          headers: call.body ? buyer : signedIn ? tradeHeaders(call.path, buyer.authorization) : {},
          onResponse(status: number, body: string) {
            if (status !== 200 || !body.includes(expected))
              wrong = `${call.path}: ${status} ${body.slice(0, 200)}`;
          },
        })),
      );
    },
  });
  if (wrong || result.errors) throw new Error(wrong || `${result.errors} requests failed`);
  return result.requests.total / result.duration;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}
